"""The teacher's or stallholder's computer: the room, its broker, its pages and its reports."""
