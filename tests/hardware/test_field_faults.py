"""Faults that other projects met in the field, each with the test that keeps it out of this one."""

import ast

import pytest

GPIO, PI = "hardware/test_gpio.py", "hardware/test_pi.py"
GAME, LOOP = "hardware/test_whole_game.py", "handheld/runtime/test_loop.py"

FAULTS = {
    "A crash in a working directory that is not writable (joan2937/lg 22)": [
        (GPIO, "test_the_real_lgpio_loads_from_a_read_only_directory"),
    ],
    "An empty lgpio on Python 3.13 (joan2937/lg 43)": [
        (GPIO, "test_a_missing_or_hollow_lgpio_gives_the_apt_line"),
    ],
    "The GPIO chip was renumbered (gpiozero 1106, 1166)": [
        (GPIO, "test_the_chip_is_found_by_its_label"),
    ],
    "Two presses with no release between them (gpiozero 550)": [
        (GAME, "test_two_presses_without_a_release_lay_one_marker_and_hold_nothing"),
    ],
    "A pulse on a button's wire counted as a press (pibooth 459)": [
        (GPIO, "test_a_short_pulse_on_a_wire_is_no_press"),
    ],
    "A button was garbage-collected (gpiozero 959)": [
        ("hardware/test_buttons.py", "test_buttons_outlive_the_garbage_collector"),
    ],
    "GPIO busy (gpiozero 1151, raspberrypi/bookworm-feedback 179)": [
        (GPIO, "test_a_busy_pin_is_named_with_its_owner"),
        ("config/test_load.py", "test_a_mistake_is_named_with_its_fix"),
    ],
    "DC and RST fail on the Pi 5 (luma.core 286)": [
        (PI, "test_rpi_gpio_is_never_imported"),
    ],
    "An I/O error after hours (luma.oled 372)": [
        (GAME, "test_the_game_goes_on_while_the_display_is_away_and_it_returns_whole"),
    ],
    "The SSD1309 stays blank without a reset (u8g2 825)": [
        (PI, "test_the_ssd1309_gets_its_reset_pulse"),
    ],
    "The display stays lit after shutdown (mpd_oled 6)": [
        (GAME, "test_sigterm_blanks_display_and_track"),
    ],
    "The last LED does not update (apa102-spi-rs 9)": [
        ("hardware/test_track.py", "test_the_bird_is_seen_on_every_space_up_to_the_last"),
    ],
    "A clock jump broke timeouts (pimoroni/inky 247)": [
        (LOOP, "test_a_jump_in_wall_time_changes_nothing"),
    ],
    "Data vanished under the overlay (raspberrypi/bookworm-feedback 137)": [
        (LOOP, "test_start_up_warns_when_the_state_directory_will_not_last"),
    ],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_still_has_its_test(fault, pytestconfig):
    for file, name in FAULTS[fault]:
        module = ast.parse((pytestconfig.rootpath / "tests" / file).read_text(encoding="utf-8"))
        assert name in [node.name for node in module.body if isinstance(node, ast.FunctionDef)]
