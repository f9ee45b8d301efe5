from saransha_desktop import system


def test_a_missing_library_is_named_with_the_command_that_installs_it():
    advice = system.advice_on({"libabsent.so.9": "libabsent9"})
    assert "libabsent.so.9" in advice
    assert advice.endswith(("apt-get install libabsent9", "dnf install 'libabsent.so.9()(64bit)'"))


def test_there_is_no_advice_when_nothing_is_missing():
    assert system.advice_on({}) is None
