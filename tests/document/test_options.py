import pytest

import outplay

CLUB = """
    extends: doudizhu
    options:
      show-kitty: null
      shortest-chain: {default: 5, values: 3..7}
      fours:
        default: true
        when:
          false: {combinations: {four-dual: null, four-pairs: null}}
      top:
        default: two
        when:
          ace: {orders: {rank: 2 3..A X Y}}
    combinations:
      solo-chain: {length: $shortest-chain..12}
"""


def facts(rules):
    return bool(rules.readings("345")), bool(rules.readings("333345")), rules.beats("A", "2")


def test_options_default_and_are_set_by_keyword(house):
    assert house(CLUB).options == {"shortest-chain": "5", "fours": "true", "top": "two"}
    assert facts(house(CLUB)) == (False, True, False)
    assert facts(house(CLUB, shortest_chain=3, fours=False, top="ace")) == (True, False, True)
    assert house(CLUB, shortest_chain=3, fours=False) == house(CLUB, **{"shortest-chain": "3", "fours": "No"})


def test_a_variant_changes_a_default_or_fixes_it(save, house):
    save(CLUB, "club.yaml")
    variant = "{extends: club.yaml, options: {shortest-chain: 3, fours: null}}"
    assert facts(house(variant)) == (True, True, False)
    assert facts(house(variant, shortest_chain=5)) == (False, True, False)
    with pytest.raises(outplay.ArgumentError, match='unknown option "fours"'):
        house(variant, fours=False)


def test_a_variants_own_rules_win_over_its_parents_options(save, house):
    save(CLUB, "club.yaml")
    assert not house("{extends: club.yaml, orders: {rank: 3..Y}}", top="ace").beats("A", "2")


def test_an_option_may_delete_what_its_own_file_mentions(house):
    rules = house("""
        deck: {ranks: 3 4, copies: 2}
        options: {pairs: {default: no, when: {no: {combinations: {two: null}}}}}
        combinations: {one: {same: 1}, two: {same: 2}}
        ladders: {all: [one, two]}
    """)
    assert rules.readings("33") == []


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"shortest": 3}, 'did you mean "shortest-chain"'),
        ({"shortest_chain": 9}, 'may be a number from 3 to 7, not "9"'),
        ({"shortest_chain": 10**5000}, "not this int"),
        ({"fours": "maybe"}, "may be false or true"),
        ({"top": None}, "may be two or ace"),
    ],
)
def test_a_bad_setting(house, settings, words):
    with pytest.raises(outplay.ArgumentError, match=words):
        house(CLUB, **settings)


@pytest.mark.parametrize(
    ("more", "settings"),
    [("", {"o": "c"}), ("combinations: {solo: {same: $o}}", {}), ("deck: {ranks: $o}", {})],
)
def test_control_characters_in_a_value_are_spelled_out_in_messages(house, more, settings):
    text = 'extends: doudizhu\noptions: {o: {default: "a\\e[2J", values: ["a\\e[2J", "b\\nc"]}}\n'
    with pytest.raises(outplay.OutplayError) as caught:
        house(text + more, **settings)
    assert r"a\x1b[2J" in str(caught.value)
    assert str(caught.value).isprintable()
