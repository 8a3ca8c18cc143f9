import pytest

from aiprof.core.text import Language, mentions, repeats, sentences, shared, stem, stems


def test_forms_of_a_word_have_one_stem_and_stop_words_none():
    assert stems("The glasses are evaporating") == stems("glass, evaporation")
    assert stems(r"it is $\frac{1}{2}$") == {"1", "2"}


@pytest.mark.parametrize(
    ("language", "text", "phrase"),
    [
        ("de", "Die Häuser der Städte", "ein Haus in der Stadt"),
        ("es-MX", "Las naciones crecen", "una nación"),
        ("fr", "Les chevaux mangent", "un cheval"),
    ],
)
def test_each_language_has_its_own_stems_and_stop_words(language, text, phrase):
    assert mentions(text, phrase, language)
    assert not mentions(text, phrase, "en")


@pytest.mark.parametrize("language", ["sw", "und", "", "../en"])
def test_a_language_with_no_file_keeps_every_word_whole(language):
    assert stems("The plants", language) == {"the", "plants"}
    assert sentences("Mvua inanyesha. Jua linawaka.", language)[1] == "Jua linawaka."


def test_every_language_file_loads_and_names_a_stemmer_that_exists():
    assert all(language.name and stem("x", language.code) for language in Language.all())


def test_an_unspaced_script_is_compared_by_pairs_of_characters():
    assert shared("叶绿体", "植物的叶绿体很小", "zh") == 1
    assert shared("叶绿体", "线粒体", "zh") == 0


@pytest.mark.parametrize(
    ("language", "sentence", "denial"),
    [
        ("en", "Every square is a rectangle.", "Not every rectangle is a square."),
        ("en", "Light can escape.", "Light can't escape."),
        ("de", "Der Wal ist ein Fisch.", "Der Wal ist kein Fisch."),
        ("es", "La ballena es un pez.", "La ballena no es un pez."),
        ("fr", "La baleine est un poisson.", "La baleine n'est pas un poisson."),
        (
            "zh",
            "绿色植物在没有阳光照射的漫长夜晚里面也会进行光合作用",
            "绿色植物在没有阳光照射的漫长夜晚里面也不会进行光合作用",
        ),
    ],
)
def test_a_negation_is_no_repeat(language, sentence, denial):
    assert repeats(sentence, [denial, sentence.upper()], language)
    assert not repeats(denial, [sentence], language)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Dr. Snow met J. Dalton, e.g. at 3.5 km.", "4 left.", "好。", "对"]),
        ("en", ["So y = x.", "Take $n! + 1$ and `a. B` now.", "It costs $5.", "Pay $6."]),
        ("en", ["Dose = Vd × target conc. / F.", "Give it slowly."]),
        ("en", ['He said "Go.', 'Go now."', "(She went.)", "**So it ends.**", "See Fig. 2."]),
        ("en", ["1. See example.com/A?B for 5! ways.", "A broken \ud83d character."]),
        ("en", ["So 2 * 3 * 4 is (a) Even and (b) Large.", "Yes."]),
        ("de", ["Am 3. Oktober kam z. B. Nr. 5.", "Er rief „Halt.“", "Dann ging er."]),
        ("de", ["Im 19. Jahrhundert kam die 2. Welle.", "Es waren 19.", "Dann ging er."]),
        ("ru", ["Это кит, т. е. зверь.", "Он тут."]),
        ("fr", ["Qui a vu M. Dupont ?", "Il dit « Moi. »", "Écoutez."]),
        ("zh", ["他说：“你好。”", "“好吗？”", "好！"]),
        ("hi", ["यह है।", "वह है।"]),
    ],
)
def test_sentences_are_whole(language, expected):
    assert sentences(("" if language == "zh" else " ").join(expected), language) == expected


@pytest.mark.parametrize("section", ["sheet", "lesson", "professor"])
def test_no_language_has_a_phrase_that_english_lacks(section):
    english = getattr(Language.of("en"), section).keys()
    assert all(getattr(language, section).keys() <= english for language in Language.all())


def test_dollars_that_are_not_maths_hold_no_sentences_together():
    assert sentences("Plot df$age. Then plot df$mass.") == ["Plot df$age.", "Then plot df$mass."]
