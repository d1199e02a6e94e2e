from coema_desktop.play.game import GamePlay

GAME = GamePlay()
