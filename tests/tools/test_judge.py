import json

import pytest

SAMPLE = "4\n33A 2\n33A 22\n33 22\n5559T 9993\n"
ANSWERS = "Yes\nNo\nYes\nYes\n"


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE,
        *(SAMPLE.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(SAMPLE.replace("\n", ending).encode() for ending in ("\r\n", "\r", " \n\n", " ")),
        SAMPLE.replace(" ", "\n"),
        SAMPLE.replace(" ", "\t").rstrip(),
        SAMPLE.replace("\n33 22\n", " 33\n22 "),
        SAMPLE.lower().replace("t", "10"),
        SAMPLE[2:],
        SAMPLE[2:].replace("33 22", "3S 3H\t2S 2H"),
        SAMPLE.replace("33 22", "3-3 ２２"),
    ],
)
def test_cases_as_people_save_them(run, save, saved):
    assert run("judge", "landlords", save(saved, "cases.txt")) == (0, ANSWERS, "")


@pytest.mark.parametrize(("saved", "answers"), [("", ""), ("0\n", ""), ("33 22\n", "Yes\n")])
def test_few_cases(run, save, saved, answers):
    assert run("judge", "landlords", save(saved, "cases.txt")) == (0, answers, "")
    assert len(json.loads(run("judge", "landlords", "cases.txt", "--json")[1])["cases"]) == answers.count(
        "\n"
    )


def test_one_very_long_line(run, save):
    assert run("judge", "landlords", save("20000 " + "33A 2 33A 22 " * 10_000, "cases.txt"))[:2] == (
        0,
        "Yes\nNo\n" * 10_000,
    )


def test_a_tab_divides_hands_that_have_suits(run, save):
    assert run("judge", "big-two", save("3S 3H 4D\t5D\n3S4D 5D\n", "cases.txt")) == (0, "Yes\nNo\n", "")


def test_json_gives_the_move(run, save):
    assert json.loads(run("judge", "landlords", save(SAMPLE, "cases.txt"), "--json")[1])["cases"][:2] == [
        {"line": 2, "unbeatable": True, "move": {"move": "33", "cards": "33", "combination": "pair"}},
        {"line": 3, "unbeatable": False, "move": None},
    ]


@pytest.mark.parametrize(
    ("saved", "answers", "words"),
    [
        (SAMPLE.replace("33 22", "33 2Z"), "Yes\nNo\n", 'cases.txt:4: "2Z", column 2'),
        (SAMPLE.replace("4", "5"), ANSWERS, "cases.txt:1: the count is 5, but the file has 4 cases"),
        (SAMPLE.replace("4", "3"), ANSWERS, "cases.txt:1: the count is 3, but the file has 4 cases"),
        (SAMPLE.replace("33A 22", "33A"), "Yes\n", "cases.txt:3: a case needs two hands"),
        (SAMPLE.replace(" 22", ""), "Yes\n", "cases.txt:3: a case needs two hands"),
        (SAMPLE[2:].replace(" 22", ""), "Yes\n", "cases.txt:2: a case needs two hands"),
        (SAMPLE.replace(" 9993", ""), "Yes\nNo\nYes\n", "cases.txt:5: a case needs two hands"),
        ("33A 2\n3 3 3 4\n", "Yes\n", "cases.txt:2: a case is two hands, and this line has 4"),
        ("33A,2\n33A,22\n", "", 'cases.txt:1: "33A,2" looks like two hands'),
        ("3 4\n小王 3\n".encode("gbk"), "Yes\n", "cases.txt:2: this line is in an encoding other than UTF-8"),
        ("3" * 200_000, "", "cases.txt:1: a hand is longer than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_case_is_named_by_its_line_and_no_answer_after_it_is_given(run, save, saved, answers, words):
    status, output, errors = run("judge", "landlords", save(saved, "cases.txt"))
    assert (status, output) == (2, answers)
    assert words in errors
    assert run("judge", "landlords", "cases.txt", "--json")[:2] == (2, "")
