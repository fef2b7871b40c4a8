from rest_framework.routers import SimpleRouter

from games.daily.api import ranking_routes

from .api import TryViewSet, TwentyOneRankedSerializer
from .models import PUZZLE

router = SimpleRouter(use_regex_path=False)
router.register("tries", TryViewSet, basename="twenty-one-try")

urlpatterns = [*ranking_routes(PUZZLE, TwentyOneRankedSerializer), *router.urls]
