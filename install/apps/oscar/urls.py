"""Oscar's pages, its product images, and the judge."""

from django.apps import apps
from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import include, path
from django.views.static import serve


def baskets(_: HttpRequest) -> JsonResponse:
    """Lists every basket line in the database, oldest first."""
    lines = apps.get_model("basket", "Line").objects.order_by("pk")
    return JsonResponse(
        [
            {"basket": line.basket_id, "product": line.product.title, "quantity": line.quantity}
            for line in lines
        ],
        safe=False,
    )


urlpatterns = [
    path("baskets.json", baskets),
    path("i18n/", include("django.conf.urls.i18n")),
    path("media/<path:path>", serve, {"document_root": settings.MEDIA_ROOT}),
    path("", include(apps.get_app_config("oscar").urls[0])),
]
