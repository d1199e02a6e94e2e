"""The body and its six parts: the widget, its legend, and a thumbnail for lists."""

from coema_desktop.ui.widgets.silhouette.drawing import draw_thumbnail
from coema_desktop.ui.widgets.silhouette.legend import Legend
from coema_desktop.ui.widgets.silhouette.view import BodyView, PartView
from coema_desktop.ui.widgets.silhouette.widget import Silhouette

__all__ = ["BodyView", "Legend", "PartView", "Silhouette", "draw_thumbnail"]
