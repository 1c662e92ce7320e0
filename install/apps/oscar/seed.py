"""Creates the shop's database from products.csv, and its search index: seed USER PASSWORD."""

import csv
import shutil
import sys
from decimal import Decimal
from pathlib import Path

import django
import oscar
import trade
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from oscar.core.loading import get_class


def add_products() -> None:
    category_at = get_class("catalogue.categories", "create_from_breadcrumbs")
    kind = apps.get_model("catalogue", "ProductClass").objects.create(name="Goods")
    partner = apps.get_model("partner", "Partner").objects.create(name="Warehouse")
    with (Path(__file__).parent / "products.csv").open(encoding="utf-8") as file:
        for number, row in enumerate(csv.DictReader(file), start=1000):
            product = kind.products.create(
                upc=str(number), title=row["title"], description=row["description"]
            )
            product.categories.add(category_at(row["category"]))
            product.stockrecords.create(
                partner=partner,
                partner_sku=str(number),
                price=Decimal(row["price"]),
                num_in_stock=int(row["stock"]),
            )


def add_placeholder_image() -> None:
    settings.MEDIA_ROOT.mkdir()
    images = Path(oscar.__file__).parent / "static" / "oscar" / "img"
    shutil.copy(images / "image_not_found.jpg", settings.MEDIA_ROOT)


def main() -> None:
    django.setup()
    call_command("migrate", run_syncdb=True)
    apps.get_model("address", "Country").objects.create(
        iso_3166_1_a2="GB", printable_name="United Kingdom", is_shipping_country=True
    )
    add_products()
    trade.add_people(*sys.argv[1:])
    trade.add_orders()
    trade.add_reviews()
    trade.add_offers()
    trade.add_pages()
    add_placeholder_image()
    call_command("rebuild_index", interactive=False)


if __name__ == "__main__":
    main()
