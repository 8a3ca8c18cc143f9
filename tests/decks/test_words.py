from aiprof.decks.words import sentences, shared, stems


def test_forms_of_a_word_have_one_stem_and_stop_words_none():
    assert stems("The glasses are evaporating") == stems("glass, evaporation")
    assert stems(r"it is $\frac{1}{2}$") == {"1", "2"}


def test_an_unspaced_script_is_compared_by_pairs_of_characters():
    assert shared("叶绿体", "植物的叶绿体很小") == 1
    assert shared("叶绿体", "线粒体") == 0


def test_a_sentence_does_not_end_at_an_initial_a_title_or_a_decimal_point():
    text = "Dr. Snow met J. Dalton, e.g. at 3.5 km. 4 left. 好。对"
    assert sentences(text) == ["Dr. Snow met J. Dalton, e.g. at 3.5 km.", "4 left.", "好。", "对"]
