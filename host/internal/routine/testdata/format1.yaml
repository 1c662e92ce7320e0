# Every later version must read this file as it is.
version: 1
task: Order {item} for {name}
url: https://shop.example/
params:
  item: Oak Rake
  name: "007"
steps:
  - do: type
    role: textbox
    text: Name
    value: {name}
  - do: type
    role: textbox
    text: Card number
    secret: true
  - do: click
    role: checkbox
    text: Send me offers
    checked: false
  - do: click # The list is long.
    role: button
    text: Order {{now}
    near: "{item} · $19.00"
    scroll: down
  - do: dialog
    value: accept
check:
  role: status
  text: "{item} ordered as no. 1042"
