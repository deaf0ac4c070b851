"""The parts at both ends of the loop: interfaces, drivers for the Pi, and fakes."""
