"""What a kiosk keeps: its set-up, its tables, its prizes and its days."""
