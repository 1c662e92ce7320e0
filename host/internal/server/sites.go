package server

import "passo/host/internal/transport"

func (h *host) siteMethods() transport.Methods { return transport.Methods{} }
