pay: bezahlen, zahlen, kaufen, bestellen, zahlungspflichtig*, kostenpflichtig*, bestellung abschicken, bestellung absenden, bestellung abschließen, bestellung aufgeben, bestellung bestätigen, kauf abschließen, kauf bestätigen, zahlung bestätigen, zahlung ausführen, zahlung freigeben, überweisung ausführen, überweisung bestätigen, überweisung freigeben, buchung bestätigen, buchung abschließen, überweisen, spenden, abheben, geld senden, jetzt buchen, sofortkauf, vorbestellen, 1 klick, gebot abgeben
pay_weak: buchen, reservieren, abonnieren, mieten, bieten, einzahlen, auszahlen, investieren, verkaufen, aufladen, begleichen, erstatten, beauftragen, kasse, zahlung, abo abschließen, abo verlängern, tarif wechseln, upgraden, umbuchen
delete: löschen, lösche, entfernen, vernichten, leeren, kündigen, stornieren, deinstallieren, abbestellen, in den papierkorb, konto schließen, konto auflösen, konto deaktivieren, endgültig, unwiderruflich, dauerhaft
delete_weak: verwerfen, papierkorb, überschreiben, gruppe verlassen, werkseinstellungen, abo beenden, mitgliedschaft beenden, absagen, wegwerfen
send: veröffentlichen, posten, jetzt senden, twittern
send_weak: kommentar abgeben, bewertung abgeben, senden, sende, absenden, abschicken, verschicken, versenden, schicken, antworten, kommentieren, weiterleiten, teilen, melden, anfragen, beantragen, anfordern, registrieren, beitreten, bewerben, unterschreiben, abstimmen
access: widerrufen, gewähren, autorisieren, entziehen, öffentlich machen, zum admin*, eigentum übertragen, zugriff erlauben, zugriff erteilen, abmelden, ausloggen
access_weak: passwort ändern, passwort speichern, passwort zurücksetzen, passwort festlegen, passwort aktualisieren, kennwort ändern, pin ändern, mail ändern, mail adresse ändern, einladen, genehmigen, freigeben, erlauben, zulassen, sperren, blockieren, trennen, token erstellen, token generieren, schlüssel erzeugen, mitglied hinzufügen, benutzer hinzufügen, konto erstellen, zwei faktor
harmless: in den warenkorb, in den einkaufswagen, in die tasche, zum warenkorb, merkzettel, merkliste, wunschliste, wunschzettel, merken, entwurf speichern, aus dem warenkorb entfernen, aus warenkorb entfernen, filter entfernen, filter löschen, filter zurücksetzen, filter anwenden, suche löschen, suche absenden, gutschein einlösen, code einlösen, code anwenden, weiter einkaufen, weiterlesen, zur kasse, änderungen verwerfen, notwendige*, essenzielle*
look: suchen, suche, finden, filtern, sortieren, anzeigen, ansehen, zeigen, lesen, öffnen, verfolgen, vergleichen, vorschau, wie, warum, was, wo, wann, über, hilfe, mehr, laden, herunterladen, drucken, exportieren, kopieren, berechnen, bearbeiten, verwalten, schreiben, neu, neue, neuer, mein, meine, zurück, nächste seite
noun: und fakten, leicht gemacht
decline: nein, nicht jetzt, jetzt nicht, später, abbrechen, schließen, behalten, überspringen, zurück, ablehnen, weiter ohne, rückgängig, nicht, verwerfen, verstanden
and: und
confirm: tätigen, erteilen, abgeben, aufgeben, alles richtig, bestätigen, bestätige, ja, weiter, fortfahren, fortsetzen, abschließen, fertig, fertigstellen, akzeptieren, annehmen, zustimmen, einverstanden, los, starten, ausführen, aktivieren, verlängern, freischalten, sichern
submit: einreichen, übermitteln
save: speichern, aktualisieren, anwenden, übernehmen, festlegen, ändern, hinzufügen, erstellen, deaktivieren, zurücksetzen, einlösen
pay_warning: abgebucht, belastet, in rechnung gestellt, überwiesen, eingezogen, sie zahlen, du zahlst, sie überweisen, kostenpflichtig*, zahlungspflichtig*, verbindlich*, gebühr von, hinterlegte* karte
delete_warning: nicht rückgängig, nicht mehr rückgängig, unwiderruflich, endgültig, dauerhaft gelöscht, gelöscht, entfernt werden, wird entfernt, werden entfernt, löscht, verloren, nicht wiederhergestellt, für immer, gekündigt, storniert
send_warning: wird gesendet, gesendet werden, wird verschickt, wird veröffentlicht, veröffentlicht werden, für alle sichtbar, öffentlich sichtbar
access_warning: erhält zugriff, erhalten zugriff, vollzugriff, vollen zugriff, möchte zugriff, zugreifen, jeder mit dem link, wird öffentlich
pay_topic: kauf, auftrag, zahlung*, überweisung*, kasse, empfänger, gesamtbetrag, gesamtsumme, zu zahlen, ihre bestellung, deine bestellung, bestellübersicht, spende, abonnement, buchung, lastschrift, dauerauftrag
delete_topic: lösch*, entfernen, sind sie sicher, bist du sicher, wirklich, kündigung, stornierung
send_topic: ihre nachricht, deine nachricht, neue nachricht, ihr kommentar, ihre bewertung
access_topic: berechtigung*, zwei faktor, api schlüssel, zugriffsrecht*
pay_field: betrag, kontonummer, kartennummer, kreditkarte*, verwendungszweck, zahlungsempfänger, prüfnummer
send_field: nachricht, antwort, kommentar, ihre bewertung, betreff, empfänger, beitrag, mitteilung
access_field: neue e mail, wiederherstellung*, zwei faktor, rolle, berechtigung*, zugriff*, sichtbarkeit, wer kann, wer darf, eigentümer, inhaber, öffentlich, einladen, weiterleitung
search: suche*, suchst, suchbegriff*, durchsuch*, filter*, sortier*, finden, stichwort
promo: gutschein*, rabattcode, aktionscode
cart: warenkorb, einkaufswagen, merkzettel, wunschliste
commitment: bestellung*, abo, abos, abonnement*, buchung*, termin*, vertrag, mitgliedschaft
sign_in: anmelden, anmeldung, einloggen, melden sie sich, melde dich, sitzung abgelaufen, bestätigungscode
captcha: kein roboter, ein mensch sind, ein mensch bist, ich bin ein mensch, zeichen aus dem bild
password: passwort, kennwort
code: sicherheitscode, bestätigungscode, einmalcode, prüfnummer, tan
account: registrier*, konto erstellen, vergessen, gast
user: benutzer, benutzername, nutzer, melde, anmelden
is: ist, lautet
becomes: auf, zu, in, von, mit
ordinary: falsch, abgelaufen, ungültig, ändern, zurücksetzen, vergessen, speichern, ein, an, und, für, zurück
again: erneut
folder: papierkorb
cancel: abbrechen
adds: hinzufügen, erstellen
paging: weiter, nächste
total: gesamt*, summe
now: jetzt
new: neu, neues, neue
role: rolle
go: los, senden, absenden
bank: kontonummer, kartennummer
audience: eigentümer, öffentlich, jeder, vollzugriff, kann bearbeiten
ambiguous: beruf, verkehr*, feiertag*
challenge: zeichen, antwort
settings: einstellungen
