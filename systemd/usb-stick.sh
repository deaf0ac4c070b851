#!/bin/sh
# Mounts a USB stick read-only where the firmware looks for decks, so it can be pulled at any time.
# Run by four-of-eight-usb@.service as: usb-stick.sh is-free|mount|unmount sda1
set -eu

device=/dev/$2
folder=${FOUR_OF_EIGHT_TEST_ROOT:-}/run/media/four-of-eight/$2

tell_firmware() {
    # Refused during a shutdown, when it no longer matters.
    systemctl --no-block try-reload-or-restart four-of-eight.service || true
}

case $1 in
is-free)
    # A Pi may boot from USB, or keep its state there.
    ! findmnt --source "$device" >/dev/null && ! findmnt --fstab --source "$device" >/dev/null
    ;;
mount)
    options=ro,nosuid,nodev,noexec,nosymfollow # A link could lead off the stick.
    case $(blkid --probe --match-tag TYPE --output value "$device") in
    vfat) options=$options,utf8 ;;   # Keeps the accents in file names.
    ext4) options=$options,noload ;; # Replaying the journal would write, even under ro.
    esac
    mkdir -p "$folder"
    mount -o "$options" "$device" "$folder"
    tell_firmware
    ;;
unmount)
    [ -d "$folder" ] || exit 0
    if mountpoint -q "$folder"; then umount --lazy "$folder"; fi
    rmdir "$folder"
    tell_firmware
    ;;
esac
