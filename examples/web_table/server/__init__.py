"""The web table's server. Every question of the rules goes to scala40."""
