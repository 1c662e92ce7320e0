package server

import "passo/host/internal/transport"

func (h *host) statusMethods() transport.Methods { return transport.Methods{} }
