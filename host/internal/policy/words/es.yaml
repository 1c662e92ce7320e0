pay: pagar, paga, pague, comprar, compra ahora, cómpralo, realizar pedido, realizar * pedido, hacer pedido, hacer * pedido, tramitar pedido, confirmar pedido, finalizar compra, finalizar pedido, completar compra, completar pedido, confirmar compra, confirmar pago, realizar pago, realizar * pago, efectuar pago, confirmar transferencia, confirmar reserva, donar, retirar fondos, retirar dinero, enviar dinero, pujar, 1 clic, ordenar ahora
pay_weak: transferir, traspasar, pedir, encargar, reservar, suscrib*, contratar, alquilar, depositar, ingresar dinero, invertir, vender, recargar, abonar, apostar, retirar, pago, bizum, reembolsar, renovar suscripción, cambiar de plan, mejorar plan
delete: eliminar, elimina, elimínal*, borrar, borra, bórral*, suprimir, quitar, destruir, vaciar, desinstalar, darse de baja, darme de baja, dar de baja, a la papelera, cerrar cuenta, cerrar * cuenta, desactivar cuenta, desactivar * cuenta, cancelar pedido, cancelar suscripción, cancelar * suscripción, anular pedido, para siempre
delete_weak: descartar, papelera, anular, sobrescribir, abandonar grupo, salir del grupo, rescindir
send: publicar, publica, enviar ahora, tuitear
send_weak: enviar, envía, reenviar, mandar, responder, contestar, comentar, compartir, denunciar, solicitar, registrarse, registrarme, inscribirse, inscribirme, unirse, unirme, postular*, firmar, votar
access: revocar, conceder, otorgar, autorizar, hacer públic*, hacer admin*, transferir propiedad, permitir acceso, dar acceso, cerrar sesión
access_weak: cambiar contraseña, cambiar * contraseña, actualizar contraseña, restablecer contraseña, guardar contraseña, establecer contraseña, cambiar clave, cambiar correo, cambiar * correo, invitar, aprobar, permitir, expulsar, bloquear, desvincular, generar token, generar clave, añadir miembro, añadir usuario, crear cuenta, dos pasos, dos factores
harmless: retirar en tienda, añadir al carrito, añadir a la cesta, añadir a la bolsa, añadir al pedido, agregar al carrito, agregar a la bolsa, agregar al carro, lista de deseos, guardar borrador, quitar del carrito, eliminar del carrito, quitar de la cesta, eliminar de la cesta, quitar filtro*, borrar filtro*, borrar * filtro*, eliminar filtro*, limpiar filtro*, borrar búsqueda, aplicar cupón, aplicar código, seguir comprando, seguir leyendo, ir al pago, descartar cambios, necesarias, esenciales
look: buscar, filtrar, ordenar, ver, mostrar, leer, abrir, rastrear, seguimiento, comparar, vista previa, cómo, por qué, qué, dónde, cuándo, acerca, ayuda, detalles, más, cargar, descargar, imprimir, calcular, consultar, editar, gestionar, administrar, escribir, redactar, nuevo, nueva, mi, mis, ir a, volver, atrás, historial, métodos, opciones, página siguiente
noun: de nuevo, por categoría
decline: no, ahora no, más tarde, cancelar, cerrar, mantener, conservar, omitir, volver, rechazar, continuar sin, deshacer, entendido
and: y
confirm: efectuar, realizar, hacer, todo correcto, confirmar, confirmo, sí, continuar, seguir, siguiente, proceder, finalizar, terminar, completar, listo, hecho, aceptar, acepto, de acuerdo, vale, adelante, empezar, obtener, quiero, activar, ejecutar, validar, renovar, programar
submit: presentar, remitir
save: guardar, actualizar, aplicar, establecer, cambiar, añadir, agregar, crear, desactivar, restablecer
pay_warning: se cobrará*, se te cobrará*, se le cobrará*, cobraremos, se cargará*, cargaremos, se debitará*, se descontará*, se transferirá*, saldrá* de tu cuenta, saldrá* de su cuenta, vas a pagar, vas a enviar, pagarás, tarjeta terminada, tarjeta guardada, no reembolsable
delete_warning: no se puede deshacer, no se podrá deshacer, no puede deshacerse, no se podrá* recuperar, de forma permanente, para siempre, se eliminará*, se borrará*, se perderá*, se cancelará*, se cerrará, perderás
send_warning: se enviará*, se publicará*, se compartirá*, visible para todos
access_warning: tendrá* acceso, acceso total, acceso completo, quiere acceder, solicita acceso, será públic*, cualquier persona con el enlace
pay_topic: pago, transferencia, traspaso, beneficiario, total a pagar, total del pedido, tu pedido, su pedido, resumen del pedido, donación, suscripción, factura
delete_topic: quiero cancelar, elimin*, borrar*, estás segur*, está segur*, seguro que, cancelación
send_topic: confirmar envío, destinatario*, tu mensaje, nuevo mensaje, tu comentario, tu reseña
access_topic: permiso*, dos pasos, dos factores, clave de api
pay_field: importe, monto, cantidad a, beneficiario, número de cuenta, número de tarjeta, cuenta de destino, clabe
send_field: mensaje, respuesta, comentario, reseña, asunto, destinatario*, publicación
access_field: nuevo correo, correo nuevo, recuperación, dos pasos, rol, permiso*, acceso, visibilidad, quién puede, propietario, invitar
search: busca*, búsqueda, filtr*, ordenar
promo: cupón, código promocional, código de descuento
cart: carrito, carro, cesta, bolsa, deseos
commitment: pedido*, suscripci*, reserva*, cita, citas, pago*
sign_in: iniciar sesión, inicia sesión, inicie sesión, inicio de sesión, acceder, ingresar, identifícate
captcha: no soy un robot, no eres un robot, soy humano, eres humano, caracteres de la imagen
password: contraseña, clave
code: código de seguridad, código de verificación, código de acceso
account: regístra*, registra*, crear cuenta, crea * cuenta, olvid*, invitado
user: usuario, sesión, correo
is: es, sea
becomes: a, por, de, con
ordinary: incorrecta, caducada, obligatoria, segura, nueva, actual, guardada, una, mi, y, en, del
again: de nuevo
folder: papelera
cancel: cancelar, anular
adds: añadir, agregar, crear
paging: siguiente
total: total
now: ahora
new: nueva, nuevo
role: rol
go: ir, enviar, canjear
bank: número de cuenta, número de tarjeta, clabe
audience: propietario, cualquier persona, cualquiera, puede editar
ambiguous: puesto, nombre, festivo*
challenge: código, caracteres, respuesta
settings: ajustes, configuración, preferencias
