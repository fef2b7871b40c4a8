from .room import BoardsView, FloorEventsView, FloorList, FloorView, LeadersView, ResultsView

__all__ = ["BoardsView", "FloorEventsView", "FloorList", "FloorView", "LeadersView", "ResultsView"]
