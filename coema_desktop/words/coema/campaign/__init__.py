"""Words for what happens between fights."""

from coema_desktop.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
