package server

import "passo/host/internal/transport"

// library is what a host keeps beyond its runs: history, routines and schedules.
type library struct{}

func (l *library) close() {}

func (h *host) libraryMethods() transport.Methods { return transport.Methods{} }

func (h *host) keepSchedules() {}
