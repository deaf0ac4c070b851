import gc
import threading

from firmware.config import Config
from firmware.hardware.pi import open_buttons
from tests.hardware.models.board import Board


def connect():
    board, edges = Board(Config()), []
    buttons = open_buttons(board.config, board)
    buttons.listen(lambda *edge: edges.append(edge))
    return board, buttons, edges


def test_each_pin_is_its_button():
    board, buttons, edges = connect()
    for button, pin in enumerate([5, 6, 13, 16, 17, 22, 23, 26, 27], start=1):
        board.pins.pin(pin).drive_low()
        assert buttons.is_down(button)
        board.pins.pin(pin).drive_high()
        assert not buttons.is_down(button)
        assert edges[-2:] == [(button, True), (button, False)]


def test_buttons_outlive_the_garbage_collector():
    board, _buttons, edges = connect()
    gc.collect()
    board.press(4)
    assert edges == [(4, True)]


def test_a_listener_that_raises_does_not_reach_the_pins_thread(caplog):
    board, buttons, edges = connect()
    buttons.listen(lambda button, down: 1 / 0)
    board.press(1)
    board.press(2)
    assert edges == [(1, True), (2, True)]
    assert "Button 1: an edge was lost" in caplog.text


def test_buttons_start_no_threads():
    before = set(threading.enumerate())
    _connected = connect()
    assert set(threading.enumerate()) <= before


def test_closing_frees_the_pins():
    board, buttons, edges = connect()
    buttons.close()
    again = open_buttons(board.config, board)
    board.press(1)
    assert (edges, again.is_down(1)) == ([], True)
