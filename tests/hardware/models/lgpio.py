"""Stands in for lgpio and the kernel's GPIO chips, beneath gpiozero's real `LGPIOFactory`."""

from types import ModuleType, SimpleNamespace

IS_OUTPUT = 2


class Lgpio(ModuleType):
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128

    class error(Exception):
        pass

    def __init__(self, labels):
        """A chip whose label is None may not be opened. A handle is its chip's number."""
        super().__init__("lgpio")
        self.labels = labels
        self.owners = {}
        self.modes = {}
        self.levels = {}
        self.tones = {}
        self.listeners = {}
        self.debounce = {}

    def gpiochip_open(self, chip):
        if self.labels[chip] is None:
            raise self.error("can not open gpiochip")
        return chip

    def gpiochip_close(self, handle):
        pass

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_get_line_info(self, handle, pin):
        return [0, pin, 0, f"GPIO{pin}", self.owners.get(pin, "")]

    def gpio_claim_input(self, handle, pin, flags=0):
        if pin in self.owners:
            raise self.error("GPIO busy")
        self.modes[handle, pin] = flags

    def gpio_claim_output(self, handle, pin):
        self.gpio_claim_input(handle, pin, IS_OUTPUT)

    def gpio_claim_alert(self, handle, pin, edges, flags):
        self.gpio_claim_input(handle, pin, flags)

    def gpio_free(self, handle, pin):
        del self.modes[handle, pin]

    def gpio_get_mode(self, handle, pin):
        return self.modes[handle, pin]

    def gpio_set_debounce_micros(self, handle, pin, microseconds):
        self.debounce[handle, pin] = microseconds / 1e6

    def gpio_read(self, handle, pin):
        return self.levels.get((handle, pin), int(self.modes[handle, pin] == self.SET_PULL_UP))

    def gpio_write(self, handle, pin, level):
        self.gpio_claim_output(handle, pin)
        self.levels[handle, pin] = level

    def tx_pwm(self, handle, pin, hertz, percent):
        if hertz > 10_000:
            raise self.error("bad PWM frequency")
        self.tones[pin] = (hertz, percent)

    def callback(self, handle, pin, edges, listener):
        self.listeners[handle, pin] = listener
        return SimpleNamespace(cancel=lambda: self.listeners.pop((handle, pin)))

    def edge(self, chip, pin, level, lasting=1.0):
        """As in lgPthAlerts.c, a level is reported once it has outlasted the debounce time."""
        self.levels[chip, pin] = level
        if lasting > self.debounce[chip, pin]:
            self.listeners[chip, pin](chip, pin, level, 0)
