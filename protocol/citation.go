package protocol

// MethodCitationCheck is the extension's call before it shows what an answer cites.
// Citation → nothing; fails if that page may not be opened.
const MethodCitationCheck = "citation.check"
