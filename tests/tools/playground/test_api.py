import pytest

import outplay
from support.sampling import sampled_games

SHORT_CHAINS = "extends: doudizhu\ncombinations:\n  solo-chain: {length: 4..12}\n"


def texts(moves):
    return [move["move"] for move in moves]


def test_evaluate_reads_cards_under_posted_text(bare):
    chain = {"move": "3456", "cards": "3456", "combination": "solo-chain", "each": list("3456")}
    chain |= {"laid_out": chain["each"], "shown": chain["move"], "label": chain["move"]}
    assert bare.ask("evaluate", text=SHORT_CHAINS, hand="6543")["readings"] == [
        chain | {"stands_for": [""] * 4}
    ]
    nothing = bare.ask("evaluate", rules="doudizhu", hand="6543")
    assert (nothing["readings"], nothing["each"]) == ([], list("3456"))
    assert "3456 is no combination" in nothing["reason"]


def test_compare_names_the_deciding_line_in_the_text_or_its_parent(bare):
    own = bare.ask("compare", text=SHORT_CHAINS, hand="4567", table="3456")
    assert (own["beats"], own["layer"], own["line"]) == (True, 0, 3)
    assert own["rule"] == "solo-chain: {length: 4..12}"
    inherited = bare.ask("compare", text=SHORT_CHAINS, hand="3", table="4")
    assert (inherited["beats"], inherited["layer"], inherited["file"]) == (False, 2, "landlords.yaml")


def test_a_list_that_is_cut_short_says_so(bare):
    question = {"rules": "landlords", "hand": "3 55 9999", "over": "44"}
    assert texts(bare.ask("moves", **question)["moves"]) == ["55", "99", "9999"]
    short = bare.ask("moves", **question, limit=1)
    assert (texts(short["moves"]), short["total"]) == (["55"], 3)


def test_lint_places_its_findings(bare):
    [problem] = bare.ask("lint", text="extends: doudizhu\r\ncombinations:\r\n  pair: {smae: 2}\r\n")[
        "problems"
    ]
    assert [problem[key] for key in ("code", "layer", "line", "column", "width")] == [
        "unknown-key",
        0,
        3,
        10,
        4,
    ]
    assert '"same"' in problem["remedy"]


def test_options_are_set_and_outlined(bare):
    [option] = bare.ask("outline", rules="doudizhu", options={"show_kitty": True})["options"]
    assert [option[key] for key in ("name", "value", "default")] == ["show-kitty", "true", "false"]


def test_the_diff_is_against_the_parent_or_a_named_game(bare):
    [gained] = bare.ask("diff", text=SHORT_CHAINS, options={"show-kitty": True})["sections"]
    assert gained == {"heading": "Plays gained", "lines": ["solo-chain: 9 choices of ranks, such as 3456"]}
    assert bare.ask("diff", rules="big-two") == {"against": None, "sections": []}
    assert bare.ask("diff", rules="big-two", against="big-two") == {"against": "Big Two", "sections": []}
    [lost] = bare.ask("diff", rules="doudizhu", against_text=SHORT_CHAINS)["sections"]
    assert lost == gained | {"heading": "Plays lost"}


def test_the_chart_tells_always_from_sometimes_and_never(bare):
    links = {
        (link["by"], link["over"]): link["always"] for link in bare.ask("chart", rules="poker-fart")["links"]
    }
    assert (links["six-cannon", "triple-run"], links["pair", "pair"]) == (True, False)
    assert ("five-cannon", "triple-run") not in links


@pytest.mark.parametrize("name", sampled_games())
def test_every_bundled_game_can_be_started_from_and_drawn(bare, name):
    rules = outplay.load(name)
    starts = bare.get(f"rulesets/{name}")
    assert bare.ask("sheet", text=starts["text"])["title"] == rules.title
    outline = bare.ask("outline", text=starts["variant"])
    assert outline["parents"][0]["name"] == f"{name}.yaml"
    assert {card for row in outline["deck"] for card in row} <= set(outline["legend"]["faces"])
    links = bare.ask("chart", rules=name)["links"]
    assert links
    assert [link for link in links if not rules.beats(link["hand"], link["table"])] == []


def test_the_openapi_description_has_the_shapes_of_question_answer_and_refusal(bare):
    route = bare.get("openapi.json")["paths"]["/api/compare"]["post"]
    parts = {"question": route["requestBody"], **route["responses"]}
    shapes = {key: part["content"]["application/json"]["schema"]["$ref"] for key, part in parts.items()}
    assert {key: shape.rpartition("/")[2] for key, shape in shapes.items()} == {
        "question": "Compare",
        "200": "Verdict",
        "4XX": "Refusal",
    }


GAME = {"rules": "doudizhu", "seed": 7}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause", "words"),
    [
        ("evaluate", b'{"rules": ', 400, "bad-request", "not JSON: expecting value at character 11"),
        ("evaluate", b"\xff\xfe\xfd", 400, "bad-request", "parsing the body"),
        pytest.param("evaluate", b"[" * 100_000, 400, "bad-request", "parsing the body", id="nested"),
        ("evaluate", [], 400, "bad-request", "the body: input should be"),
        ("evaluate", {"rules": "doudizhu"}, 400, "bad-request", '"hand": field required'),
        ("evaluate", {"hand": "3"}, 400, "bad-request", 'either "rules"'),
        ("evaluate", {"rules": "doudizhu", "hand": 3}, 400, "bad-request", '"hand": input should be a valid'),
        ("evaluate", {"rules": "doudizhu", "hand": "\ud800"}, 400, "bad-request", '"hand"'),
        ("evaluate", {"rules": "doudizhu", "hand": "3" * 5001}, 400, "bad-request", "at most 5000"),
        ("lint", {"rules": "doudizhu", "colour": 1}, 400, "bad-request", '"colour": there is no such field'),
        ("evaluate", {"rules": "doudizu", "hand": "3"}, 422, "unknown-ruleset", 'did you mean "doudizhu"'),
        ("evaluate", {"rules": "doudizhu", "hand": "330"}, 422, "notation", "column 3"),
        ("evaluate", {"rules": "doudizhu", "hand": "XX"}, 422, "too-many-cards", "column 2"),
        ("evaluate", {"text": "a: [", "hand": "3"}, 422, "ruleset", "house.yaml:1"),
        ("outline", {"text": "#" + "炸" * 40_000}, 422, "ruleset", "100,000 bytes"),
        ("outline", {"rules": "doudizhu", "options": {"dialect": "x"}}, 422, "argument", "unknown option"),
        ("compare", {"rules": "poker-fart", "hand": "5TK", "table": "XY"}, 422, "suits-needed", "suits"),
        ("moves", {"rules": "doudizhu", "hand": "3", "over": "34"}, 422, "no-combination", "34"),
        ("game", GAME | {"seat": 3}, 422, "argument", "0 to 2, not 3"),
        ("game", GAME | {"turns": ["bid 1", "bid 1"]}, 422, "bad-bid", "turns[1]: "),
        ("game", GAME | {"turns": ["pass"] * 5001}, 400, "bad-request", "at most 5000"),
        (
            "game",
            {"text": "deck: {ranks: 3}\ncombinations: {a: {same: 1}}", "seed": 1},
            422,
            "ruleset",
            "play",
        ),
        ("nothing", {}, 404, "not-found", "/api/nothing"),
        ("rulesets", {}, 405, "wrong-method", "POST"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(bare, path, body, status, cause, words):
    found, refusal = bare.request("POST", f"/api/{path}", body)
    assert (found, refusal["cause"]) == (status, cause)
    assert words in refusal["error"]


def test_solve_takes_a_duel_or_a_whole_game(bare):
    duel = bare.ask("solve", rules="doudizhu", hands=["3455KK", "345522"])
    assert (duel["wins"], texts(duel["moves"]), duel["score"]) == (True, ["4", "5"], None)
    whole = bare.ask("solve", rules="landlords", hands=["34", "5", "6"], by="score")
    assert (whole["wins"], whole["moves"], whole["score"], whole["line"][-1]["seat"] > 0) == (
        False,
        [],
        "-3",
        True,
    )
