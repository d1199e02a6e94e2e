"""Words for realms, scrolls, potions, magic items and elementals."""

from coema_desktop.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
