pay: payer, payez, paie, acheter, achetez, commander, commandez, passer commande, passer * commande, valider * commande, valider commande, confirmer * commande, finaliser * commande, confirmer * achat, finaliser * achat, confirmer * paiement, valider * paiement, effectuer * paiement, effectuer * virement, confirmer * virement, valider * virement, confirmer * réservation, faire un don, envoyer de l argent, obligation de paiement, enchérir, précommander, 1 clic
pay_weak: virer, transférer, réserver, abonner, abonne, souscrire, louer, déposer, investir, vendre, recharger, régler, verser, donner, parier, rembourser, paiement, virement, renouveler * abonnement, changer d offre
delete: supprimer, supprimez, supprime, effacer, effacez, retirer, détruire, vider, résilier, désinstaller, désabonner, désinscrire, à la corbeille, fermer * compte, clôturer, désactiver * compte, annuler * commande, annuler * abonnement, annuler * réservation, définitivement
delete_weak: enlever, jeter, corbeille, écraser, annuler *, quitter le groupe, purger
send: publier, publiez, poster, envoyer maintenant, tweeter
send_weak: envoyer, envoyez, envoie, renvoyer, répondre, commenter, transmettre, partager, signaler, demander, inscrire, inscris, rejoindre, postuler, signer, voter, diffuser
access: révoquer, accorder, autoriser, rendre publi*, nommer admin*, transférer la propriété, donner accès, donner l accès, déconnecter, déconnexion
access_weak: changer * mot de passe, modifier * mot de passe, réinitialiser * mot de passe, enregistrer * mot de passe, définir * mot de passe, jour * mot de passe, changer * e mail, modifier * e mail, inviter, approuver, promouvoir, bannir, bloquer, suspendre, dissocier, générer * jeton, générer * clé, ajouter un membre, ajouter un utilisateur, créer * compte, deux facteurs, deux étapes, double authentification
harmless: retirer en magasin, ajouter au panier, ajouter à * panier, ajouter à * commande, ajouter à * liste, liste d envies, liste de souhaits, favoris, enregistrer * brouillon, retirer du panier, supprimer du panier, supprimer * filtre*, effacer * filtre*, retirer * filtre*, réinitialiser * filtre*, appliquer * filtre*, effacer la recherche, appliquer * code, continuer * achats, poursuivre * achats, passer à la caisse, annuler les modifications, comment ça, comment faire, nécessaires, essentiels
look: rechercher, chercher, trouver, filtrer, trier, voir, afficher, lire, ouvrir, suivre, suivi, comparer, aperçu, en savoir, pourquoi, où, quand, à propos, aide, détails, plus, charger, télécharger, imprimer, exporter, copier, calculer, simuler, consulter, gérer, écrire, rédiger, nouveau, nouvelle, mon, ma, mes, aller, retour, précédent, historique, moyens, modes, page suivante, découvrir
noun: à nouveau, par catégorie
decline: non, pas maintenant, plus tard, annuler, fermer, garder, conserver, ignorer, retour, refuser, tout refuser, continuer sans, ne pas, compris
and: et, puis
confirm: effectuer, faire, c est bon, confirmer, confirme, confirmez, oui, continuer, poursuivre, suivant, terminer, terminé, finaliser, valider, valide, accepter, j accepte, d accord, c est parti, commencer, obtenir, activer, exécuter, renouveler, programmer
submit: soumettre
save: enregistrer, sauvegarder, mettre à jour, appliquer, définir, modifier, changer, ajouter, créer, désactiver, réinitialiser
pay_warning: sera débité*, seront débité*, serez débité*, sera prélevé*, seront prélevé*, sera facturé*, serez facturé*, seront facturé*, sera viré*, seront viré*, vous allez payer, vous paierez, vous allez envoyer, obligation de paiement, carte enregistrée, carte se terminant, non remboursable
delete_warning: irréversible, définitivement, définitive, ne peut pas être annulé*, ne pourra pas être annulé*, sera supprimé*, seront supprimé*, sera effacé*, seront effacé*, seront perdu*, sera perdu*, sera résilié*, sera fermé*, supprimera, effacera, perdrez
send_warning: sera envoyé*, seront envoyé*, sera publié*, seront publié*, sera partagé*, visible par tous
access_warning: aura accès, auront accès, accès complet, accès total, souhaite accéder, demande l accès, deviendra publi*, toute personne disposant du lien
pay_topic: paiement, virement, bénéficiaire, total à payer, votre commande, récapitulatif, prélèvement, abonnement, réservation, facture
delete_topic: supprim*, suppression, effac*, êtes vous sûr*, vraiment, résiliation, annulation
send_topic: destinataire*, votre message, nouveau message, votre commentaire, votre avis
access_topic: autorisation*, deux facteurs, double authentification, clé api, droits
pay_field: montant, somme, bénéficiaire, numéro de carte, numéro de compte, cryptogramme, rib
send_field: message, réponse, commentaire, votre avis, objet, destinataire*, publication
access_field: nouvel e mail, nouvelle adresse e mail, récupération, deux facteurs, double authentification, rôle, autorisation*, droits, accès, visibilité, qui peut, administrateur, propriétaire, publique, inviter
search: recherch*, cherch*, filtr*, trier, trouver
promo: code promo*, code de réduction, bon de réduction, code avantage
cart: panier, envies, souhaits, filtre*
commitment: commande*, abonnement*, réservation*, rendez vous, forfait
sign_in: se connecter, connexion, connectez vous, me connecter, identifiez vous, s identifier, session expirée, vérification
captcha: pas un robot, êtes humain, êtes un humain, je suis humain, caractères de l image
password: mot de passe, mdp
code: code de sécurité, code de vérification, code secret, code confidentiel, cryptogramme
account: inscri*, créer * compte, crée * compte, oublié, invité
user: utilisateur, identifiant, connecte, connectez
is: est, soit
becomes: en, par, pour, de, à, avec
ordinary: incorrect, expiré, oublié, obligatoire, actuel, fort, un, mon, et, dans, du, sur
again: à nouveau
folder: corbeille
cancel: annuler
adds: ajouter, créer
paging: suivant, suivante
total: total
now: maintenant
new: nouveau, nouvelle
role: rôle
go: envoyer, valider
bank: numéro de compte, numéro de carte, rib
audience: administrateur, propriétaire, publique, tout le monde, peut modifier
ambiguous: poste, nom, férié*
challenge: caractères, réponse
settings: paramètres, préférences, réglages
