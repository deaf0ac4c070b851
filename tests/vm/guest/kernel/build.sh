#!/bin/sh
# Run in a Debian chroot. Builds gpio-sim, which Debian's kernel leaves out, and spi-tap.
set -eu
cd /build
version=$(ls /usr/lib/modules)

tar --extract --file /usr/src/linux-source-*.tar.xz --wildcards --transform 's,.*/,,' \
    '*/drivers/gpio/gpio-sim.c' '*/drivers/gpio/gpiolib.h' '*/kernel/irq/irq_sim.c'
# irq_sim is written to be built in. As a module it needs a licence, and one unexported call less.
printf '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n' >>irq_sim.c
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c

echo 'obj-m := irq_sim.o gpio-sim.o spi-tap.o' >Kbuild
make -C "/usr/lib/modules/$version/build" M=/build modules
install -D -t "/usr/lib/modules/$version/extra" ./*.ko
depmod "$version"
