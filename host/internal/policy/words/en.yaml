# See vocabulary.go for what each list means.
pay: pay, buy, purchase, order now, place order, place * order, place * * order, confirm order, confirm * order, complete order, complete * order, submit order, submit * order,
  confirm payment, make payment, make * payment, complete payment, submit payment, confirm purchase, complete purchase, confirm transfer, confirm booking, complete booking, confirm reservation,
  donate, withdraw, send money, transfer now, book now, reserve now, place bid, place * bid, 1 click, one click, preorder, pre order, subscribe now, upgrade now
pay_weak: close position, redeem points, order, reorder, checkout, check out, transfer, wire, book, reserve, bid, rent, hire, subscribe, upgrade, downgrade, top up, deposit, invest, sell, trade, tip, pledge, contribute, charge, refund, settle, remit,
  bet, cash out, move money, move funds, add funds, start trial, start * trial, start * * trial, start subscription, start * subscription, start membership, start * membership, renew subscription, renew membership, renew plan, renew now, switch plan, change plan, payment, enrol, enroll
delete: delete, remove, erase, destroy, purge, trash, unsubscribe, deactivate, terminate, uninstall, shred, move to bin, empty bin, empty * bin, close account, close * account, factory reset,
  cancel order, cancel * order, cancel subscription, cancel * subscription, cancel booking, cancel * booking, cancel membership, cancel * membership, cancel plan, cancel * plan, cancel account, cancel reservation, cancel appointment, 🗑
delete_weak: permanently, forever, wipe, clear inbox, end plan, end * plan, discard, empty, bin, drop, overwrite, void, forget, clear history, clear * history, clear data, clear * data, clear all, reset account, reset all, reset everything, cancel *, end subscription, end * subscription, end membership, end * membership, stop subscription, leave group, leave team, leave organization, leave workspace, unpublish, get rid, throw away
send: send now, publish, post now, post reply, post comment, post review, tweet, retweet, repost
send_weak: report abuse, report this, report as, report post, report user, report thread, email this, email to, send, resend, post, reply, comment, forward, share, broadcast, announce, go live, request, rsvp, sign up, register, join, apply now, apply for, add comment, add * comment, leave review, leave * review, create issue, create post, create topic, create ticket, create pull request, open ticket, merge, deploy, notify, sign contract, sign document, sign agreement, e sign, vote, paper plane, ➤, ✈, 📤, 📨
access: revoke, grant access, authorize, authorise, make public, make * public, make admin, make * admin, make owner, transfer ownership, log out, logout, sign out, allow access, give access
access_weak: grant, reset pin, reset * pin, change * pin, change password, change * password, update password, update * password, reset password, reset * password, set password, set * password, save password, save * password, change email, change * email, update email, change pin, change username,
  invite, approve, allow, promote, demote, ban, block, suspend, unlink, disconnect, link account, connect account, regenerate, rotate key, generate token, generate * token, create token, generate key, generate * key, create * key, add key, add * key, add member, add user, add collaborator, add admin, add passkey, create account, create * account, two factor, 2fa, two step, change visibility
harmless: allow notifications, add to cart, add to * cart, add to basket, add to * basket, add to bag, add to * bag, add to trolley, add to order, add to * order, add to wish list, add to wishlist, add to * list, add to list, quick add, save for later, save draft, save as draft, shortlist, favorite, favourite, bookmark,
  remove from cart, remove from * cart, remove from basket, remove from bag, remove from wishlist, remove from wish list, remove from favorites, remove from favourites, remove from comparison, remove filter*, remove * filter*, clear filter*, clear * filter*, clear search, reset filter*, reset * filter*, apply filter*, update cart, update basket,
  apply code, apply coupon, apply promo*, apply voucher, apply discount, sort order, order by, ascending order, descending order, alphabetical order, reverse order, submit search, continue shopping, continue reading, continue browsing, proceed to checkout, go to checkout, continue to checkout,
  discard changes, cancel edit*, cancel changes, cancel search, drop down, drop off, cookie*, necessary, essential, check balance, best buy, for rent
look: search, find, filter, sort, view, show, see, read, open, browse, track, compare, preview, learn, how, why, what, where, when, about, help, details, more, load, expand, collapse, hide, download, print, export, copy, calculate, convert, estimate, edit, manage, review, write, compose, new, my, your, all, go to, back, previous, refresh, reload, play, pause, zoom, menu, next page, shop
noun: history, status, details, summary, tracking, number, policy, guide, guides, help, faq, options, methods, method, settings, preferences, information, info, office, code, date, list, limits, fees, rates, confirmation, overview, again, club, reviews, tips, centre, center, page
decline: no, not now, maybe later, later, cancel, close, dismiss, keep, skip, never mind, go back, reject, decline, don t, do not, i don t, i ll pass, continue without, undo, discard, got it
and: and, then
confirm: make, commit, give, looks good, all good, that s right, i m sure, let s, confirm, yes, ok, okay, continue, proceed, next, finish, complete, done, accept, agree, i agree, i understand, go, go ahead, do it, start, get, activate, execute, run, finalize, finalise, validate, verify, renew, unlock, claim, schedule
submit: submit
save: save, update, apply, set, change, add, create, enable, disable, turn on, turn off, reset
pay_warning: be charged, ll charge, will charge, charged to, charge your, charges your, be billed, billed to, be debited, debited from, be taken from, be deducted, be transferred, leave your account, leaves your account, you will pay, you ll pay, you are paying, you re paying, you are sending, you re sending, agree to pay, fee applies, non refundable, places your order, place your order, placing your order, places the order, card ending, card on file, saved card, binding
delete_warning: cannot be undone, can t be undone, can not be undone, irreversibl*, permanently, be deleted, be removed, be erased, be lost, be destroyed, be wiped, be closed, be cancel*, deletes, erases, removes, for good, no undo, cannot be recovered, can t be recovered, will lose, ll lose
send_warning: be sent, be posted, be published, be emailed, be shared, be notified, visible to everyone, sends, publishes, goes out to, go out to
access_warning: will have access, will get access, will gain access, full access, wants to access, wants access, requesting access, requests access, be able to access, be able to edit, be able to read, lose access, become public, be public, anyone with the link, anyone on the internet, be signed out, become an admin*, become the owner
pay_topic: payment, checkout, transfer*, payee, beneficiary, iban, order total, total due, amount due, to pay, your order, order summary, purchase, donation, withdrawal, subscription, booking, billing
delete_topic: cancel it, delet*, remov*, eras*, are you sure, cancellation, close your account, closing your account
send_topic: recipient*, your message, new message, your post, your review, your comment, your application
access_topic: permission*, two factor, 2fa, two step, api key*, access token*, ssh key*, collaborator*, ownership, grant*
pay_field: amount, iban, bic, swift, account number, routing number, sort code, payee, beneficiary, card number, credit card, cvv, cvc, donation, your bid, pay with, pay from, from account, to account
send_field: message, reply, comment, your review, post, tweet, chat, subject, recipient*, say something, on your mind, what s happening, feedback, your answer, your question, ask anything
access_field: new email, new e mail, login email, sign in email, account email, recovery, new username, new pin, security question, two factor, 2fa, two step, role, permission*, access, visibility, who can, admin, administrator, owner, public, anyone with, forward to, forwarding, ssh key, api key, invite
search: search*, find, filter*, sort, look up, lookup, query, keyword*, looking for
promo: promo*, coupon*, voucher*, discount code, gift code
cart: cart, basket, bag, trolley, wish list, wishlist, shortlist, filter*
commitment: order*, subscription*, booking*, reservation*, appointment*, membership*, plan, plans, payment*, transfer*
sign_in: sign in, signin, log in, login, log on, sign on, session expired, authenticat*, verif*, unlock
captcha: captcha, recaptcha, hcaptcha, turnstile, not a robot, you are human, you re human, you are a human, i am human, i m human, human verification, characters you see, characters in the image, characters shown
password: password, passphrase, passcode, pwd, api key, access token, secret key
code: pin, pin code, cvv, cvc, security code, verification code, one time code, otp, 2fa code, sms code, login code, authentication code
account: sign up, register, create account, create * account, forgot*, guest
user: user, username, log in, login, sign in, email
is: is, as, be
becomes: to, from, with
ordinary: wrong, incorrect, invalid, expired, required, missing, empty, weak, strong, correct, field, fields, page, reset, manager, settings, saved, the, a, my, something, it, again, please, continue, login, and, in, into, for, on, form, box
again: again
folder: trash
cancel: cancel
cross: x, ✕, ✖, ✗, ❌, ╳
adds: add, create
paging: next
total: total
now: now
new: new
role: role
go: go, ok, send, redeem
bank: iban, account number, routing number, sort code, card number
audience: admin, administrator, owner, public, everyone, anyone, can edit, full access
ambiguous: job, title, holiday*, transport*, name, wheelchair, step free, early, instructions, notes, email me, notif*
challenge: code, characters, answer, text, letters
settings: settings, preferences, display, appearance
