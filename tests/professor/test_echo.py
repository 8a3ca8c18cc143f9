from aiprof.agent.professor.listening import TurnTaking
from aiprof.agent.professor.listening.echo import EchoGate


def hear_undetected(gate, level, frames=15):
    for _ in range(frames):
        gate.advance(audible=True)
        gate.measure(level)


def test_a_first_word_that_was_detected_late_does_not_lock_the_student_out():
    gate = EchoGate(TurnTaking())
    hear_undetected(gate, 0.2)
    assert gate.passes(0.2)


def test_once_the_voice_has_echoed_only_louder_sound_passes():
    gate = EchoGate(TurnTaking())
    gate.false_alarm(0.05)
    hear_undetected(gate, 0.05, frames=60)
    assert not gate.passes(0.05)
    assert gate.passes(0.2)
