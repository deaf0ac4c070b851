"""Screens decide what a press means, and each mode says where they lead."""
