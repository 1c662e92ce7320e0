"""Seeds what the dashboard shows beside the catalogue: people, orders, reviews, offers, pages."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.utils import timezone

CUSTOMERS = {
    "aberg": "Anna Berg",
    "abergman": "Anna Bergman",
    "tfield": "Tom Field",
    "tfielding": "Tom Fielding",
}
ORDERS = (
    ("100010", "demo", "Wool Throw Blanket", "Shipped"),
    ("100011", "abergman", "Two-Slice Toaster", "Shipped"),
    ("100012", "aberg", "Steel Wheelbarrow", "Pending"),
    ("100013", "tfield", "27-inch Monitor", "Cancelled"),
    ("100021", "tfielding", "Bicycle Helmet", "Pending"),
)
REVIEWS = (
    ("aberg", "Compact Espresso Machine", "Too loud", 2),
    ("tfield", "Compact Espresso Machine", "Too small", 3),
    ("tfielding", "Portable Bluetooth Speaker", "Loud and clear", 5),
)


def create(model: str, /, **fields: Any) -> Any:
    return apps.get_model(model).objects.create(**fields)


def get(model: str, /, **fields: Any) -> Any:
    return apps.get_model(model).objects.get(**fields)


def add_people(user: str, password: str) -> None:
    users = apps.get_model("auth.User").objects
    staff = users.create_superuser(user, f"{user}@example.com", password)
    for login, name in CUSTOMERS.items():
        first, last = name.split()
        users.create_user(login, f"{login}@example.com", first_name=first, last_name=last)
    for street, postcode in (("18 Mill Road", "CB1 2AD"), ("4 Mill Lane", "CB2 1RX")):
        staff.addresses.create(
            last_name="Demo", line1=street, line4="Cambridge", postcode=postcode, country_id="GB"
        )


def add_orders() -> None:
    for number, login, title, status in ORDERS:
        product = get("catalogue.Product", title=title)
        stock = product.stockrecords.get()
        order = create(
            "order.Order",
            number=number,
            user=get("auth.User", username=login),
            status=status,
            site_id=1,
            date_placed=timezone.now() - timedelta(days=3),
            total_incl_tax=stock.price,
            total_excl_tax=stock.price,
        )
        prices = ("line_price", "line_price_before_discounts", "unit_price")
        order.lines.create(
            product=product,
            title=title,
            num_allocated=0,
            stockrecord=stock,
            partner=stock.partner,
            **{f"{price}_{tax}_tax": stock.price for price in prices for tax in ("incl", "excl")},
        )


def add_reviews() -> None:
    for login, product, title, score in REVIEWS:
        get("catalogue.Product", title=product).reviews.create(
            user=get("auth.User", username=login), title=title, score=score, body=f"{title}."
        )


def add_offer(name: str, kind: str) -> Any:
    """The offer takes a hundred items, so that it changes no basket's total."""
    everything, _ = apps.get_model("offer.Range").objects.get_or_create(
        name="Everything", includes_all_products=True
    )
    return create(
        "offer.ConditionalOffer",
        name=name,
        offer_type=kind,
        condition=create("offer.Condition", range=everything, type="Count", value=100),
        benefit=create("offer.Benefit", range=everything, type="Percentage", value=10),
    )


def add_offers() -> None:
    for name in ("Summer sale", "Winter sale"):
        add_offer(name, "Site")
    offer, now = add_offer("Newsletter discount", "Voucher"), timezone.now()
    for code in ("SPRING10", "SPRING15", "WELCOME10"):
        offer.vouchers.create(
            name=code.title(), code=code, start_datetime=now, end_datetime=now + timedelta(days=90)
        )


def add_pages() -> None:
    for title in ("About us", "Delivery", "Returns"):
        address = f"/{title.split()[0].lower()}/"
        create("flatpages.FlatPage", url=address, title=title, content="<p>Ask us.</p>").sites.add(
            1
        )
