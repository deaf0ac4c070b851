"""Drawing for the OLED and the LED track. Nothing here decides what is shown."""
