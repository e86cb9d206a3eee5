"""A reader for each format. It yields everyone's messages as the file spells them, and decides nothing about them."""
