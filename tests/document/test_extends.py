import pytest

import outplay


def kinds(rules, *hands):
    return [next((move.combination for move in rules.readings(hand)), None) for hand in hands]


def test_mappings_merge_and_null_deletes(house):
    rules = house("""
        extends: doudizhu
        combinations:
          solo-chain: {length: 4..12}
          four-pairs: null
          four-dual: {kickers: {never-together: null}}
    """)
    assert kinds(rules, "3456", "33334455", "3333XY") == ["solo-chain", None, "four-dual"]
    assert (rules.name, rules.title, rules._compiled.ruleset.examples) == ("house", "house", ())


def test_another_body_key_replaces_the_whole_body(house):
    rules = house(
        "{extends: poker-fart, combinations: {pure-kings: {cards: 2 2 A}, single-dragon: {any: 9}}}"
    )
    assert kinds(rules, "22A", "XX", "345", "334567892") == ["pure-kings", None, None, "single-dragon"]


def test_rival_keys_replace_each_other(house):
    rules = house("""
        extends: doudizhu
        combinations: {plane-solos: {kickers: {count: 1}}}
        beats: {bombs-win: {by: {combination: bomb, ranks: 2}}}
    """)
    assert kinds(rules, "3334445", "33344456") == ["plane-solos", None]
    assert (rules.beats("2222", "3"), rules.beats("AAAA", "3")) == (True, False)


def test_a_parent_is_found_beside_the_file(save):
    save("{extends: landlords, combinations: {trio: null}}", "club rules/base.yaml")
    save("{extends: ../base.yaml, combinations: {pair: null}}", "club rules/friday/late.yaml")
    assert kinds(outplay.load("club rules/friday/late.yaml"), "3", "33", "333") == ["solo", None, None]


@pytest.mark.parametrize(
    ("link", "target"), [("here/late.yaml", "club/friday/late.yaml"), ("here/in", "club/friday")]
)
def test_a_parent_is_beside_the_real_file_and_not_a_link_to_it(save, tmp_path, link, target):
    save("{extends: landlords, combinations: {trio: null}}", "club/base.yaml")
    save("extends: ../base.yaml", "club/friday/late.yaml")
    for decoy in ("base.yaml", "here/base.yaml"):
        save("extends: landlords", decoy)
    (tmp_path / link).symlink_to(tmp_path / target)
    rules = outplay.load(link if link.endswith(".yaml") else f"{link}/late.yaml")
    assert kinds(rules, "33", "333") == ["pair", None]


@pytest.mark.parametrize(("name", "shown"), [(r"a\0b", r"a\x00b"), ("a; b", "a; b")])
def test_any_name_of_a_missing_parent_is_repeated_whole(refusal, name, shown):
    assert f'called "{shown}"; the bundled ones' in str(refusal(f'extends: "{name}"'))


def test_deleting_a_combination_drops_its_inherited_mentions(house):
    rules = house("{extends: poker-fart, combinations: {four-cannon: null, triple-run: null}}")
    assert (rules.beats("33333", "334455"), rules.beats("YY", "334455")) == (True, False)
    assert kinds(house("{extends: big-two, combinations: {straight-flush: null}}"), "3S 4S 5S 6S 7S") == [
        "flush"
    ]


@pytest.mark.parametrize("deck", ["{ranks: 5 6 7 8 9 T J Q K A 2, jokers: X}", "{without: 3 4 Y}"])
def test_inherited_rules_skip_ranks_that_are_gone(house, deck):
    rules = house(f"{{extends: poker-fart, deck: {deck}}}")
    assert kinds(rules, "55", "567", "X", "XX") == ["pair", "single-dragon", "single", "pure-kings"]
    with pytest.raises(outplay.NotationError, match="this deck has no 3"):
        rules.hand("3")


@pytest.mark.parametrize(
    ("edit", "rising"),
    [
        ("pure-510k: {above: four-cannon}", ["XY", "YY", "2222", "5S TS KS", "33333"]),
        ("four-kings: {below: three-cannon}", ["XXYY", "333", "XY"]),
        ("triple-run: {above: eight-cannon}", ["XXYY", "22222222", "333444555"]),
    ],
)
def test_one_rung_can_be_moved_or_inserted(house, edit, rising):
    rules = house(f"{{extends: poker-fart, ladders: {{cannons: {{{edit}}}}}, beats: {{six-and-up: null}}}}")
    for place, play in enumerate(rising):
        assert [rules.beats(play, table) for table in rising] == [n < place for n in range(len(rising))]


def test_one_rung_can_be_removed(house):
    rules = house("{extends: poker-fart, ladders: {cannons: {mixed-kings: null}}}")
    assert [rules.beats("XY", "3"), rules.beats("3333", "XY")] == [False, False]


def test_a_loop_of_parents(save, refusal):
    save("extends: house.yaml", "other.yaml")
    assert "house.yaml extends other.yaml extends house.yaml" in str(refusal("extends: other.yaml"))


@pytest.mark.parametrize(
    ("link", "target"), [("here/in/late.yaml", "club/friday/late.yaml"), ("here/in", "club/friday")]
)
def test_a_parent_beside_the_link_is_used_if_the_real_file_has_none(save, tmp_path, link, target):
    save("{extends: doudizhu, combinations: {trio: null}}", "here/base.yaml")
    save("extends: ../base.yaml", "club/friday/late.yaml")
    (tmp_path / link).parent.mkdir(exist_ok=True)
    (tmp_path / link).symlink_to(tmp_path / target)
    rules = outplay.load("here/in/late.yaml")
    assert kinds(rules, "33", "333") == ["pair", None]
    rules.deal(1).save("club/game.txt")
    assert outplay.load_game("club/game.txt").rules == rules
