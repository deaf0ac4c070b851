#!/bin/sh
# Does at boot what a Pi's firmware does: gives it pins, and the buses that config.txt asks for.
set -eu

asks_for() { grep -qx "$1" /boot/firmware/config.txt; }

modprobe gpio-sim
cd /sys/kernel/config/gpio-sim
mkdir -p pi/bank
echo 54 >pi/bank/num_lines
printf pinctrl-bcm2835 >pi/bank/label
echo 1 >pi/live

buses=
if asks_for dtparam=spi=on; then buses=0; fi
if asks_for dtoverlay=spi1-1cs; then buses=${buses:+$buses,}1; fi
modprobe spi-tap ${buses:+buses=$buses}
