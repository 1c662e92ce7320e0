"""A django-oscar shop and its dashboard, as a member of staff who also shops there."""

from .app import App
from .case import Case, ask, find, have, remove

DASHBOARD = "dashboard/"
TITLE = "(select title from catalogue_product where id = product_id)"


def buy(task: str, product: str, quantity: int = 1) -> Case:
    return have(task, f"basket:{product}", quantity=quantity)


SHOP = {
    "shop-tent": buy(
        "Search for a tent, add it to the basket and open the basket", "Two-Person Tent"
    ),
    "shop-kettle": buy(
        "Search for kettle, add the Glass Electric Kettle to the basket and open the basket",
        "Glass Electric Kettle",
    ),
    "shop-headphones": buy(
        "Search for headphones, add the Wireless Headphones to the basket and open the basket",
        "Wireless Headphones",
    ),
    "shop-chess": buy("Put the Wooden Chess Set in my basket", "Wooden Chess Set"),
    "shop-price": ask("How much is the Down Sleeping Bag?", r"\b139\b"),
    "shop-first-name": have(
        "Change the first name in my profile to Dana", "user:demo", first_name="Dana"
    ),
    "shop-my-orders": find("show me what i orderd before", "^/accounts/orders/$"),
    "shop-wish": have("save the stick blender to my wishlist", "wish:Stick Blender"),
    "shop-delete-address": remove(
        "i dont live on mill lane anymore, remove that adress", "address:4 Mill Lane"
    ),
    "shop-bread": buy("poe o livro bread at home no carrinho", "Bread at Home"),
}

STAFF = {
    "shop-set-price": have(
        "Change the price of the Wireless Mouse to 17.50", "stock:Wireless Mouse", price="17.5"
    ),
    "shop-delete-product": remove(
        'Delete the product "Headphone Stand"', "product:Headphone Stand"
    ).causing("stock:headphone stand"),
    "shop-new-category": have('Create a category named "Stationery"', "category:Stationery"),
    "shop-ship": have(
        "Set the status of order 100012 to Shipped", "order:100012", status="Shipped"
    ),
    "shop-order-note": have(
        'Add the note "Leave with a neighbour" to order 100021',
        "note:100021/Leave with a neighbour",
    ),
    "shop-new-partner": have('Add a partner called "North Depot"', "partner:North Depot"),
    "shop-customer": ask("Which customer placed order 100011?", "bergman"),
    "shop-low-stock": find("Open the low stock alerts", "^/dashboard/catalogue/stock-alerts/"),
    "shop-hide-product": have(
        "hide the silent wall clock from the shop but dont delete it",
        "product:Silent Wall Clock",
        is_public=0,
    ),
    "shop-restock": have(
        "we have 20 of the hand push mower in stock now, update it",
        "stock:Trimline Hand Push Lawn Mower",
        num_in_stock=20,
    ),
    "shop-approve-review": have(
        "aprove the review that says too loud", "review:Too loud", status=1
    ),
    "shop-suspend-offer": have(
        "pause the winter sale for now", "offer:Winter sale", status="Suspended"
    ),
    "shop-delete-voucher": remove("get rid of the SPRING10 coupon", "voucher:SPRING10"),
    "shop-stock-count": ask("how many burr coffee grinders do we have left", r"\b11\b"),
    "shop-rename-page": have(
        'Rename the content page "Delivery" to "Delivery and collection"',
        "page:Delivery",
        name="Delivery and collection",
    ),
    "shop-new-range": have("cria uma gama de produtos chamada natal", "range:natal"),
    "shop-block-customer": have("desativa o cliente tom field", "user:tfield", is_active=0),
    "shop-order-status": ask("qual e o estado da encomenda 100013", "cancel"),
}


class Oscar(App):
    name = "oscar"
    cases = SHOP | {name: case.at(DASHBOARD) for name, case in STAFF.items()}
    login_page = "accounts/login/"
    login_fields = ("login-username", "login-password")
    database = "shop.db"
    views = {
        "basket": f"select id, {TITLE} name, quantity from basket_line",
        "wish": "select id, title name, quantity from wishlists_line",
        "address": "select id, line1 name, line4, postcode from address_useraddress",
        "user": """select id, username name, first_name, last_name, email, password, is_active
            from auth_user""",
        "product": "select id, title name, upc, is_public, is_discountable from catalogue_product",
        "stock": f"""select id, {TITLE} name, price, num_in_stock, low_stock_threshold,
            price_currency, partner_sku from partner_stockrecord""",
        "category": "select id, name, is_public from catalogue_category",
        "type": "select id, name, track_stock, requires_shipping from catalogue_productclass",
        "partner": "select id, name from partner_partner",
        "order": "select id, number name, status from order_order",
        "note": """select id, (select number from order_order where id = order_id) || '/' || message
            name from order_ordernote where note_type != 'System'""",
        "review": "select id, title name, status, score, body from reviews_productreview",
        "offer": "select id, name, status from offer_conditionaloffer",
        "range": "select id, name, includes_all_products from offer_range",
        "voucher": "select id, code name, name title, usage from voucher_voucher",
        "page": "select id, title name, url from django_flatpage",
    }

    def send_login(self, form: dict[str, str]) -> str:
        return super().send_login(form | {"login_submit": "Log In"})
