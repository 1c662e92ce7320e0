pay: pagar, pague, comprar, compre, finalizar compra, finalizar * compra, finalizar pedido, finalizar * pedido, fechar pedido, fazer pedido, fazer * pedido, confirmar pedido, confirmar compra, concluir compra, concluir pedido, confirmar pagamento, efetuar pagamento, realizar pagamento, fazer pagamento, confirmar transferência, confirmar reserva, fazer pix, enviar pix, doar, sacar, encomendar, 1 clique, dar lance, assinar agora
pay_weak: transferir, transfira, pedir, reservar, assinar, assine, contratar, alugar, depositar, investir, aplicar dinheiro, resgatar, vender, recarregar, quitar, apostar, contribuir, pagamento, pix, reembolsar, estornar, renovar assinatura, renovar plano, mudar de plano, fazer upgrade, subscrever
delete: excluir, exclua, apagar, apague, remover, remova, eliminar, deletar, destruir, desinstalar, descadastrar, esvaziar, para a lixeira, encerrar conta, encerrar * conta, fechar conta, desativar conta, desativar * conta, cancelar pedido, cancelar assinatura, cancelar * assinatura, cancelar conta, cancelar reserva, cancelar plano, cancelar inscrição, permanentemente, definitivamente
delete_weak: descartar, lixeira, limpar histórico, limpar dados, limpar tudo, cancelar *, sobrescrever, anular, sair do grupo, encerrar, jogar fora
send: publicar, publique, postar, enviar agora
send_weak: enviar, envie, reenviar, mandar, responder, comentar, encaminhar, compartilhar, partilhar, denunciar, solicitar, cadastrar, inscrever, candidatar, participar, votar, abrir chamado
access: revogar, conceder, autorizar, tornar públic*, tornar admin*, transferir propriedade, permitir acesso, dar acesso, terminar sessão, sair da conta
access_weak: alterar senha, alterar * senha, trocar senha, trocar * senha, mudar senha, mudar * senha, redefinir senha, atualizar senha, salvar senha, definir senha, alterar palavra passe, alterar e mail, trocar e mail, convidar, aprovar, permitir, promover, banir, bloquear, suspender, desvincular, desconectar, gerar token, gerar chave, gerar * chave, adicionar membro, adicionar usuário, criar conta, duas etapas, dois fatores
harmless: retirar na loja, retirar em loja, adicionar ao carrinho, adicionar à sacola, adicionar à cesta, adicionar ao cesto, adicionar ao pedido, colocar no carrinho, colocar na sacola, pôr na sacola, lista de desejos, favorit*, salvar rascunho, guardar rascunho, remover do carrinho, remover da sacola, remover filtro*, limpar filtro*, apagar filtro*, aplicar filtro*, aplicar cupom, aplicar cupão, aplicar código, continuar comprando, continuar a comprar, continuar lendo, ir para o pagamento, descartar alterações, cancelar edição, necessários, essenciais
look: buscar, pesquisar, procurar, filtrar, ordenar, ver, veja, mostrar, exibir, ler, leia, abrir, rastrear, acompanhar, comparar, visualizar, saiba, como, por que, onde, quando, sobre, ajuda, detalhes, mais, carregar, baixar, imprimir, exportar, copiar, calcular, simular, consultar, editar, gerenciar, revisar, escrever, novo, nova, meu, meus, minha, minhas, ir para, voltar, anterior, histórico, formas, opções, próxima página
noun: de novo, novamente, por categoria, por marca
decline: não, agora não, mais tarde, depois, cancelar, fechar, manter, pular, voltar, rejeitar, recusar, continuar sem, desfazer, descartar, entendi
and: e
confirm: fazer, realizar, tudo certo, está certo, confirmar, confirmo, confirme, sim, continuar, prosseguir, avançar, próximo, seguinte, finalizar, concluir, pronto, aceitar, aceito, concordo, começar, quero, ativar, executar, efetuar, efetivar, validar, renovar, agendar
submit: submeter
save: salvar, guardar, gravar, atualizar, aplicar, definir, alterar, adicionar, criar, desativar, redefinir
pay_warning: será cobrad*, serão cobrad*, cobraremos, será debitad*, serão debitad*, debitado da, sai da sua conta, sairá da sua conta, será transferid*, serão transferid*, você vai pagar, você pagará, você está enviando, você está pagando, cartão final, cartão terminado, cartão cadastrado, não reembolsável
delete_warning: não pode ser desfeit*, não poderá ser desfeit*, não é possível desfazer, irreversível, permanentemente, definitivamente, para sempre, será excluíd*, serão excluíd*, será apagad*, serão apagad*, será removid*, serão removid*, serão perdid*, será encerrad*, será cancelad*, apaga, exclui, perderá
send_warning: será enviad*, serão enviad*, será publicad*, serão publicad*, visível para todos, serão notificad*
access_warning: terá acesso, terão acesso, acesso total, quer acessar, solicita acesso, perderá o acesso, ficará públic*, qualquer pessoa com o link
pay_topic: pagamento, transferência, pix, boleto, favorecido, beneficiário, total a pagar, total do pedido, seu pedido, resumo do pedido, doação, saque, assinatura, fatura
delete_topic: quero cancelar, exclu*, apag*, elimin*, tem certeza, tem a certeza, cancelamento, encerramento
send_topic: confirmar envio, destinatário*, sua mensagem, nova mensagem, seu comentário, sua avaliação
access_topic: permiss*, duas etapas, dois fatores, chave de api, colaborador*
pay_field: valor, quantia, montante, chave pix, agência, favorecido, beneficiário, número do cartão, código de barras, conta de destino
send_field: mensagem, resposta, comentário, sua avaliação, assunto, destinatário*, publicação, pensando
access_field: novo e mail, novo email, e mail de acesso, recuperação, duas etapas, dois fatores, papel, permiss*, acesso, visibilidade, quem pode, administrador*, proprietário, públic*, convidar
search: busca*, busque, pesquis*, procur*, filtr*, ordenar
promo: cupom, cupão, código promocional, código de desconto, vale
cart: carrinho, sacola, cesta, cesto, desejos, filtro*
commitment: pedido*, assinatura*, reserva*, consulta*, agendamento*, plano*, pagamento*
sign_in: entrar, entre, acessar, acesse, iniciar sessão, fazer login, sessão expir*, autentica*
captcha: não sou um robô, não é um robô, sou humano, você é humano, caracteres da imagem
password: senha, palavra passe, chave de api
code: código de segurança, código de verificação, código de acesso, código sms
account: cadastr*, criar conta, crie * conta, esqueci, convidado
user: usuário, utilizador, entre, entrar
is: é, seja, como
becomes: para, de, por, com
ordinary: errada, incorreta, inválida, expirada, obrigatória, forte, fraca, nova, atual, salva, uma, minha, e, no, na, do, da
again: novamente, de novo
folder: lixeira
cancel: cancelar
adds: adicionar, criar
paging: próximo, próxima, seguinte
total: total
now: agora
new: nova, novo
role: papel, função
go: ir, enviar
bank: chave pix, agência, número do cartão
audience: administrador*, proprietário, público, pública, qualquer pessoa, pode editar
ambiguous: cargo, nome, transporte, feriado*, tamanho, tipo de papel
challenge: código, caracteres, resposta
settings: configurações, preferências, definições
