"""One reader for each kind of file. All of them give tables of text."""
