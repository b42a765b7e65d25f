from hypothesis import given, settings
from hypothesis import strategies as st

from upcard.notation.typed_hand import BadHand, settle_line
from upcard.rules.house import PRESETS

LINE = "6h 7h 8h Kc Kd Ks 2s 3s 4s 5d | 4h 5h 9c Tc Jc Qd Qh Qs Ad 2d | 9s"
NOISE = st.text(st.characters(exclude_characters="\r\n"), max_size=6) | st.text('10tſK♥|,;\t"# ', max_size=6)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.integers(0, len(LINE)), st.integers(0, 6), NOISE, st.sampled_from(list(PRESETS.values())))
def test_a_mangled_line_is_settled_or_refused_in_printable_words(start, length, noise, rules):
    try:
        settled = settle_line(LINE[:start] + noise + LINE[start + length :], rules)
    except BadHand as error:
        assert str(error).isprintable()
    else:
        assert settled is None or settled.points >= 0
