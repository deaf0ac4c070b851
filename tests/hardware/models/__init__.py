"""The far side of the wire: each chip as its data sheet describes it, fed with the bus's bytes.

Nothing here imports a driver, so a mistake in one cannot be mirrored in its model.
"""
