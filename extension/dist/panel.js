"use strict";
(() => {
  // src/ui/i18n.ts
  function t(key, ...values) {
    return chrome.i18n.getMessage(key, values);
  }
  function number(n2) {
    return n2.toLocaleString(t("language"));
  }
  function count(noun, n2) {
    return t(n2 === 1 ? `${noun}_one` : `${noun}_other`, number(n2));
  }

  // node_modules/preact/dist/preact.mjs
  var n;
  var t2;
  var r;
  var i;
  var f;
  var u;
  var o;
  var e;
  var l;
  var c;
  var a;
  var s;
  var h = /* @__PURE__ */ Symbol.for("pv");
  var p = {};
  var y = [];
  var v = /^m(i|n|o|s|text|space)$/;
  var w = Array.isArray;
  var d = y.slice;
  var _ = Object.assign;
  function g(n2) {
    n2 && n2.parentNode && n2.remove();
  }
  function m(r3, i3, f4, u3, o4) {
    var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t2, __i: -1, __u: 0 };
    return !o4 && n.vnode && n.vnode(e3), e3;
  }
  function $(n2) {
    return n2.children;
  }
  function x(n2, t4) {
    this.props = n2, this.context = t4, this.__g = 0;
  }
  function S(n2, t4) {
    if (null != t4) {
      for (var r3; t4 < n2.__k.length; t4++) if ((r3 = n2.__k[t4]) && r3.__e) return r3.__e;
      if ("function" != typeof n2.type || n2.props.__P) return null;
    }
    return n2.__ && S(n2.__, n2.__i + 1);
  }
  function C(t4) {
    (8 & t4.__g || (t4.__g |= 8, i.push(t4), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
  }
  function j() {
    try {
      for (var t4, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t4 = i.shift(), p3 = i.length, t4 && 8 & t4.__g && (c3 = t4.__P) && (l3 = (r3 = t4.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t4.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
        return n2 && (e3.__e = n2.__e);
      });
    } finally {
      (u = i.length) && (f || queueMicrotask)(j);
    }
  }
  function L(n2, t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
    for (w(t4) || (t4 = [t4]), l3 = H(r3, t4, b, l3, g3 = t4.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
    return r3.__e = _3, l3;
  }
  function H(n2, t4, r3, i3, f4) {
    var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
    for (u3 = 0; u3 < f4; u3++) null != (o4 = t4[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
    if (g3) {
      for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
        for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
        a4[_3] = o4.__i, s3[u3] = _3 + 1;
      }
      for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
    }
    if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
    return i3;
  }
  function I(n2, t4, r3, i3) {
    var f4, u3, o4, e3, l3;
    if ("function" == typeof n2.type) {
      if (n2.props.__P) return t4;
      if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t4 = I(o4, t4, r3, false));
      return t4;
    }
    for (t4 && !t4.parentNode && (t4 = S(n2)) && !t4.parentNode && (t4 = null), e3 = n2.__e, l3 = t4; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
    for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t4) : r3.insertBefore(e3, t4 || null)), t4 = e3; (t4 = t4 && t4.nextSibling) && 8 == t4.nodeType && !t4.data.startsWith("$s"); ) ;
    return t4;
  }
  function A(n2, t4, r3, i3) {
    var f4, u3 = n2.key, o4 = n2.type, e3 = t4[r3], l3 = e3 && !(2 & e3.__u);
    if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
    if (i3 > (l3 ? 1 : 0)) {
      for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t4[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
      for (f4 = r3 + 1; f4 < t4.length; f4++) if ((e3 = t4[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    }
    return -1;
  }
  function O(n2, t4, r3) {
    null == r3 && (r3 = ""), "-" == t4[0] ? n2.setProperty(t4, r3) : n2[t4] = r3;
  }
  function P(n2, t4, r3, i3, f4) {
    var u3, o4;
    if ("style" == t4) if ("string" == typeof r3) n2.style.cssText = r3;
    else {
      if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t4 in i3) r3 && t4 in r3 || O(n2.style, t4);
      if (r3) for (t4 in r3) i3 && r3[t4] === i3[t4] || O(n2.style, t4, r3[t4]);
    }
    else if ("o" == t4[0] && "n" == t4[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t4] = r3, r3 && "function" == typeof i3 || (o4 = a[t4] || (a[t4] = T(t4)), (n2.__a || (n2.__a = {}))[t4] = c, u3 = t4 != (t4 = t4.replace(l, "$1")), (t4 = t4.slice(2))[0] < "a" && (t4 = t4.toLowerCase()), r3 ? n2.addEventListener(t4, o4, u3) : n2.removeEventListener(t4, o4, u3));
    else {
      if ("http://www.w3.org/2000/svg" == f4) t4 = t4.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
      else if ("width" != t4 && "height" != t4 && "href" != t4 && "list" != t4 && "form" != t4 && "tabIndex" != t4 && "download" != t4 && "rowSpan" != t4 && "colSpan" != t4 && "role" != t4 && "popover" != t4 && t4 in n2) try {
        return void (n2[t4] = null == r3 ? "" : r3);
      } catch (n3) {
      }
      if ("function" == typeof r3) return;
      null == r3 || false === r3 && "-" != t4[4] ? n2.removeAttribute(t4) : n2.setAttribute(t4, "popover" == t4 && 1 == r3 ? "" : r3);
    }
  }
  function T(t4) {
    return function(r3) {
      var i3 = this.__e;
      if (i3) {
        if (i3 = i3[t4], null == r3[e]) r3[e] = c++;
        else if (r3[e] < this.__a[t4]) return;
        return i3(n.event ? n.event(r3) : r3);
      }
    };
  }
  function N(t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T2, N2 = r3.type;
    if (r3.constructor !== h) return null;
    128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
    n: if ("function" == typeof N2) {
      v3 = e3.length;
      try {
        if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
          if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
            r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
              n2 && (n2.__ = r3);
            }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
            break n;
          }
          w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
            w2.componentDidUpdate(d3, k2, b);
          });
        } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
        w2.context = j2, w2.props = m3, w2.__P = t4, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
        do {
          w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
        } while (8 & w2.__g && --I2);
        M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t4 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t4 && (i3.__k.some(function(n2) {
          n2 && F(n2, n2);
        }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t4, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
      } catch (t5) {
        if (e3.length = v3, r3.__v = null, c3 || o4) if (t5 && t5.then) {
          if (r3.__u |= 128 | c3, o4) {
            for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T2 = o4[P3 - 1]) && 8 == T2.nodeType; ) P3--;
            for (; P3 < o4.length; P3++) if (T2 = o4[P3]) if (o4[P3] = null, A3) {
              if (T2 == O3) break;
            } else {
              if (8 != T2.nodeType) break;
              T2.data.startsWith("$s") && (O3 = V(A3 = T2));
            }
          }
          if (!A3) {
            for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
            A3 = l3;
          }
          (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
        } else o4 && o4.some(g);
        else r3.__e = i3.__e;
        r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
          n2 && (n2.__ = r3);
        }), t5 && t5.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t5, r3, i3);
      }
    } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t4);
    return (s3 = n.diffed) && s3(r3), l3;
  }
  function V(n2, t4) {
    if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
      if (8 == n2.nodeType) {
        if (n2.data.startsWith("$s")) r3++;
        else if (n2.data.startsWith("/$s") && !--r3) return n2;
      }
      t4 && t4.push(n2);
    }
  }
  function z(n2) {
    n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
  }
  function B(t4, r3, i3) {
    for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
    n.__c && n.__c(r3, t4), t4.some(function(r4) {
      try {
        t4 = r4.__h, r4.__h = [], t4.some(function(n2) {
          n2.call(r4);
        });
      } catch (t5) {
        n.__e(t5, r4.__v);
      }
    });
  }
  function D(t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
    if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
      for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
        t4 = _3, o4[s3] = null;
        break;
      }
    }
    if (!t4) {
      if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
      t4 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
    }
    if (x3) {
      if (a4 = "template" == x3 && t4.content || t4, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t4.attributes.length; s3++) M[(_3 = t4.attributes[s3]).name] = _3.value;
      for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t4, s3, null, _3, u3);
      for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t4, s3, _3, M[s3], u3);
      h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t4.innerHTML) || (t4.innerHTML = h3.__html), r3.__k = []) : (y3 && (t4.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t4.removeAttribute(s3) : null == k2 || k2 === t4[s3] && ("progress" != x3 || k2) || P(t4, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t4[s3] && P(t4, s3, b, M[s3], u3));
    } else M === $2 || l3 && t4.data == $2 || (t4.data = $2);
    return t4;
  }
  function E(t4, r3, i3, f4) {
    try {
      "function" == typeof t4 ? r3 ? r3.__x = t4(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t4(null)) : t4.current = r3;
    } catch (t5) {
      n.__e(t5, i3);
    }
  }
  function F(t4, r3, i3) {
    var f4, u3, o4, e3;
    if (n.unmount && n.unmount(t4), !(f4 = t4.ref) || f4.current && f4.current != t4.__e || E(f4, null, r3, t4), f4 = t4.__c) {
      if (f4.componentWillUnmount) try {
        f4.componentWillUnmount();
      } catch (t5) {
        n.__e(t5, r3);
      }
      f4.__P = f4.__n = null;
    }
    if (f4 = t4.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t4.type || i3 && !t4.props.__P);
    i3 || ((f4 = t4.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t4.__e && o4.some(g), g(u3), g(f4)), g(t4.__e)), t4.__e = t4.__c = t4.__ = null;
  }
  function G(n2, t4, r3) {
    return this.constructor(n2, r3);
  }
  function J(t4, r3) {
    var i3, f4, u3, o4;
    n.__ && n.__(t4, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t4 && 32 & t4.__u) ? null : r3.__k, r3.__k = m($, { children: [t4] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
  }
  n = { __e: function(n2, t4, r3, i3) {
    for (var f4, o4, e3; t4 = t4.__; ) if ((f4 = t4.__c) && (t4 = f4.__v) && !(1 & f4.__g)) {
      f4.__g |= 4;
      try {
        if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
      } catch (t5) {
        n2 = t5;
      }
    }
    throw u = 0, n2;
  } }, t2 = 0, r = function(n2) {
    return null != n2 && n2.constructor === h;
  }, x.prototype.setState = function(n2, t4) {
    var r3 = this.__s;
    r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t4 && this.__k.push(t4), C(this)));
  }, x.prototype.forceUpdate = function(n2) {
    this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
  }, x.prototype.render = $, i = [], u = 0, o = function(n2, t4) {
    return n2.__v.__b - t4.__v.__b;
  }, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

  // node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
  var f2 = /* @__PURE__ */ Symbol.for("pv");
  var o2 = 0;
  function a2(t4, e3, n2, u3, a4, i3) {
    e3 || (e3 = {});
    var c3, l3, p3 = e3;
    if ("ref" in p3 && "function" != typeof t4) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
    var s3 = { type: t4, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f2, __v: --o2, __i: -1, __u: 0 };
    return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
  }

  // src/ui/icon.tsx
  var paths = {
    send: "M8 13V3M3.5 7.5 8 3l4.5 4.5",
    stop: "M4 4h8v8H4z",
    pause: "M5.5 3.5v9M10.5 3.5v9",
    play: "M5 3.2v9.6L12.5 8z",
    check: "m3.5 8.5 3 3 6-7",
    cross: "m4 4 8 8M12 4l-8 8",
    dash: "M4 8h8",
    plus: "M8 3v10M3 8h10",
    alert: "M8 3.5V9M8 12.3v.2",
    shield: "M8 1.8 3 3.6v4c0 3 2 5.3 5 6.6 3-1.3 5-3.6 5-6.6v-4z",
    globe: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2c-3 3.5-3 8.5 0 12M8 2c3 3.5 3 8.5 0 12",
    pencil: "m3 13 .6-3L11 2.6 13.4 5 6 12.4z",
    person: "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M3 13.5c.5-2.3 2.4-3.5 5-3.5s4.5 1.2 5 3.5",
    pointer: "m4 2.5 8.5 5.2-3.8 1-1.9 3.8z",
    copy: "M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1",
    again: "M13 8a5 5 0 1 1-1.7-3.8M12 1.8v3H9",
    bookmark: "M4 2.5h8v11L8 10.5l-4 3z",
    download: "M8 2.5V10M4.8 7 8 10.2 11.2 7M3 13.5h10",
    trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
    clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3.2l2 1.3",
    record: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3",
    back: "M13 8H3M7 4 3 8l4 4",
    on: "M3 8h10M9 4l4 4-4 4",
    sort: "m5 6.5 3-3 3 3M5 9.5l3 3 3-3",
    list: "M6 4h7.5M6 8h7.5M6 12h7.5M2.7 4h.1M2.7 8h.1M2.7 12h.1",
    chevron: "m6 4 4 4-4 4",
    tabs: "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M10.5 5.5V9c0 2 3.5 2 3.5-1a6 6 0 1 0-3 5.2",
    clip: "m12.8 7.6-4.9 4.9a3 3 0 0 1-4.3-4.3l5.2-5.1a2 2 0 0 1 2.8 2.8L6.5 11a1 1 0 0 1-1.4-1.4l4.5-4.5",
    undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H6.5",
    panel: "M2 3h12v10H2zM10 3v10"
  };
  function Icon({ name }) {
    return /* @__PURE__ */ a2("svg", { class: `icon icon-${name}`, viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ a2("path", { d: paths[name] }) });
  }

  // src/ui/mount.ts
  function mount(page) {
    document.documentElement.lang = t("language");
    addEventListener("click", dropRepeat, true);
    addEventListener("keydown", dropRepeat, true);
    J(page, document.body);
  }
  function dropRepeat(event) {
    const repeats2 = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" && !event.shiftKey : event.detail > 1 && event.target instanceof Element && event.target.closest("button");
    if (!repeats2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // src/ui/row.tsx
  function Row({ text, detail, children, onClick }) {
    return /* @__PURE__ */ a2("button", { type: "button", class: "row", onClick, children: [
      children,
      /* @__PURE__ */ a2("span", { class: "lines", children: [
        /* @__PURE__ */ a2("span", { class: "clip", children: text }),
        detail && /* @__PURE__ */ a2("span", { class: "meta clip", children: detail })
      ] })
    ] });
  }

  // src/ui/recording.tsx
  function RecordingRow({ board, onClick }) {
    const { tab, steps = [] } = board.recording;
    return tab ? /* @__PURE__ */ a2("div", { class: "recording-row", children: /* @__PURE__ */ a2(
      Row,
      {
        text: `${t(board.recordingClosed ? "recording_unsaved" : "status_recording")} · ${count("steps", steps.length)}`,
        onClick,
        children: /* @__PURE__ */ a2(Icon, { name: "record" })
      }
    ) }) : null;
  }

  // node_modules/preact/hooks/dist/hooks.mjs
  var t3;
  var r2;
  var u2;
  var o3 = Object.is;
  var i2 = 0;
  var f3 = [];
  var c2 = [];
  var e2 = n;
  var a3 = e2.__r;
  var v2 = e2.diffed;
  var l2 = e2.__c;
  var h2 = e2.unmount;
  function m2(n2) {
    var u3 = t3++;
    e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
    var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
    return o4.__[u3] || (o4.__[u3] = {});
  }
  function s2(n2) {
    return i2 = 1, p2(D2, n2);
  }
  function p2(n2, t4, u3) {
    var i3, f4 = m2(2);
    return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t4) : D2(void 0, t4), function(n3) {
      var t5 = (f4.__N || f4.__)[0], r3 = f4.t(t5, n3);
      o3(t5, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
    }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t5, r3) {
      var u4 = this.__H;
      if (!u4) return true;
      var f5 = false, c3 = this.props != n3;
      if (u4.__.some(function(n4) {
        n4.__N && (f5 = true, o3(n4.__[0], n4.__N[0]) || (c3 = true));
      }), i3) {
        var e3 = i3.call(this, n3, t5, r3);
        return f5 ? e3 || c3 : e3;
      }
      return !f5 || c3;
    }))), f4.__;
  }
  function y2(n2, t4) {
    var u3 = m2(3);
    !e2.__s && C2(u3.__H, t4) && (u3.__P = true, u3.__ = n2, u3.u = t4, r2.__H.__h.push(u3));
  }
  function d2(n2, t4) {
    var u3 = m2(4);
    !e2.__s && C2(u3.__H, t4) && (u3.__P = false, u3.__ = n2, u3.u = t4, r2.__h.push(u3));
  }
  function _2(n2) {
    return i2 = 5, A2(function() {
      return { current: n2 };
    }, []);
  }
  function A2(n2, t4) {
    var r3 = m2(7);
    return C2(r3.__H, t4) && (r3.__ = n2(), r3.__H = t4), r3.__;
  }
  function x2(n2) {
    for (var t4, r3 = [], u3 = function() {
      try {
        z2(t4);
      } catch (u4) {
        n2 ? e2.__e(u4, { __: (t4 = t4.__P) && t4.__v }) : (t4.__c = function() {
          throw u4;
        }, r3.push(t4));
      }
    }; t4 = c2.shift(); ) u3();
    c2 = r3;
  }
  function O2() {
    var n2;
    do {
      for (x2(1); n2 = f3.shift(); ) {
        var t4 = n2.__H;
        if (n2.__P && t4) try {
          t4.__h.some(z2), t4.__h.some(B2), t4.__h = [];
        } catch (r3) {
          t4.__h = [], e2.__e(r3, n2.__v);
        }
      }
    } while (c2.length);
  }
  e2.__k = x2, e2.__r = function(n2) {
    a3 && a3(n2);
    var u3 = n2.__c, o4 = u3.__H;
    o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
      n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
    })), r2 = u3, t3 = 0;
  }, e2.diffed = function(n2) {
    v2 && v2(n2);
    var t4 = n2.__c;
    t4 && t4.__H && (t4.__H.__h.length && k(f3.push(t4)), t4.__H.__.some(function(n3) {
      n3.u && (n3.__H = n3.u);
    })), r2 = null;
  }, e2.__c = function(n2, t4) {
    t4.some(function(n3) {
      try {
        n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
          return !n4.__ || B2(n4);
        });
      } catch (t5) {
        n3.__h = [function() {
          throw t5;
        }];
      }
    }), l2 && l2(n2, t4);
  }, e2.unmount = function(n2) {
    h2 && h2(n2);
    var t4, r3, u3 = n2.__c;
    u3 && u3.__H && (u3.__H.__.some(function(u4) {
      try {
        if (u4.__P && u4.__c) {
          if (void 0 === r3) {
            for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
            r3 = r3 && r3.__c;
          }
          u4.__P = r3, k(c2.push(u4));
        } else z2(u4);
      } catch (n3) {
        t4 = n3;
      }
    }), u3.__H = void 0, t4 && e2.__e(t4, u3.__v));
  };
  var P2 = "function" == typeof requestAnimationFrame;
  function g2(n2) {
    var t4 = function() {
      clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
    }, r3 = setTimeout(t4, 35), u3 = P2 && requestAnimationFrame(t4);
  }
  function k(n2) {
    1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
  }
  function z2(n2) {
    var t4 = n2.__c;
    "function" == typeof t4 && (n2.__c = void 0, t4());
  }
  function B2(n2) {
    n2.__c = n2.__();
  }
  function C2(n2, t4) {
    return !n2 || n2.length != t4.length || t4.some(function(t5, r3) {
      return !o3(t5, n2[r3]);
    });
  }
  function D2(n2, t4) {
    return "function" == typeof t4 ? t4(n2) : t4;
  }

  // src/failure.ts
  var Failure = class _Failure extends Error {
    data;
    constructor(code, message, remedy) {
      super(message);
      this.data = { code, message, remedy };
    }
    /** Revives an error that arrived in a message. */
    static from(data) {
      return new _Failure(data.code, data.message, data.remedy);
    }
  };
  function errorData(thrown) {
    if (thrown instanceof Failure) return thrown.data;
    return { code: "internal", message: thrown instanceof Error ? thrown.message : String(thrown) };
  }

  // src/protocol.gen.ts
  var MethodFileAttach = "file.attach";
  var MethodFileDetach = "file.detach";
  var MaxAttachment = 33554432;
  var MethodRunContinue = "run.continue";
  var MethodRunUndo = "run.undo";
  var MethodTableRows = "table.rows";
  var MethodTableFile = "table.file";
  var MethodCitationCheck = "citation.check";
  var MethodHistoryList = "history.list";
  var MethodHistoryGet = "history.get";
  var MethodHistoryDelete = "history.delete";
  var MethodHistoryClear = "history.clear";
  var MaxTask = 2e3;
  var MethodRoutineList = "routine.list";
  var MethodRoutineSave = "routine.save";
  var MethodRoutineRun = "routine.run";
  var MethodRoutineDelete = "routine.delete";
  var MethodRoutineSchedule = "routine.schedule";
  var MethodRoutineApprove = "routine.approve";
  var MethodRecordStart = "record.start";
  var MethodRecordStop = "record.stop";
  var MethodRecordDrop = "record.drop";
  var MethodRunStart = "run.start";
  var MethodRunStop = "run.stop";
  var MethodRunReply = "run.reply";
  var MethodRunPause = "run.pause";
  var MethodRunHint = "run.hint";
  var MethodWarm = "warm";
  var MethodAtlasClear = "atlas.clear";
  var MethodSitesList = "sites.list";
  var MethodSitesSet = "sites.set";
  var MethodApprovalsList = "approvals.list";
  var MethodApprovalsForget = "approvals.forget";
  var MethodStandingList = "standing.list";
  var MethodStandingSet = "standing.set";
  var MethodStatus = "status";
  var MethodSettingsGet = "settings.get";
  var MethodSettingsSet = "settings.set";
  var MethodPullStart = "pull.start";
  var MethodPullStop = "pull.stop";
  var MethodWatchesList = "watches.list";
  var MethodWatchesDelete = "watches.delete";

  // src/ui/relay.ts
  var emptyBoard = {
    linked: false,
    runs: [],
    starting: null,
    refusal: null,
    offer: null,
    pointed: {},
    attached: [],
    shown: null,
    pull: null,
    recording: { tab: 0 },
    recordingClosed: false,
    view: "task",
    routine: null,
    values: null
  };
  function changed(board, change) {
    if ("fields" in change) return { ...board, ...change.fields };
    return { ...board, runs: board.runs.map((run) => run.id === change.run.id ? change.run : run) };
  }
  function isLive({ status }) {
    return status === "running" || status === "waiting" || status === "paused";
  }
  function pointedKey(run) {
    return `pointed-${run}`;
  }
  function cameTrue({ scheduled, routine, status }) {
    return Boolean(scheduled) && !routine && status === "done";
  }

  // src/ui/format.ts
  function amount(value, unit, maximumFractionDigits = 0) {
    return value.toLocaleString(t("language"), { style: "unit", unit, unitDisplay: "narrow", maximumFractionDigits });
  }
  function duration(seconds) {
    if (seconds < 10) return amount(seconds, "second", 1);
    const whole = Math.round(seconds);
    if (whole < 60) return amount(whole, "second");
    return `${amount(Math.floor(whole / 60), "minute")} ${amount(whole % 60, "second")}`;
  }
  function size(bytes) {
    const [value, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
    return `${value.toLocaleString(t("language"), { maximumFractionDigits: unit === "GB" ? 1 : 0 })} ${unit}`;
  }
  function cost(usage, seconds) {
    return dotted(
      usage.calls ? count("tokens", usage.tokens) : t("no_model_needed"),
      seconds >= 0.05 && duration(seconds)
    );
  }
  function sentence(text) {
    return text.replace(/(?<![.!?])$/, ".");
  }
  function dotted(...parts) {
    return parts.filter(Boolean).join(" · ");
  }
  function moment(time) {
    const date = new Date(time);
    const dateStyle = date.toDateString() === (/* @__PURE__ */ new Date()).toDateString() ? void 0 : "medium";
    return date.toLocaleString(chrome.i18n.getUILanguage(), { dateStyle, timeStyle: "short" });
  }
  function site(url = "") {
    return URL.parse(url)?.host || url;
  }
  function fileName(path) {
    return path.replace(/^.*[\\/]/, "");
  }
  function headline(run) {
    if (cameTrue(run)) return t("came_true");
    if (run.undoes && run.status === "done") return t("undone");
    if (run.status === "failed" && run.ledgers?.some(({ tally }) => tally.done > 0)) return t("partly_done");
    return t(run.stop ? `stop_${run.stop}` : `status_${run.status}`);
  }
  function describeStep({ action, target, overlay }) {
    if (!overlay) return describe(action, target);
    return target?.text ? t("verb_dismiss_with", target.text) : t("verb_dismiss");
  }
  function describe({ verb, value = "", submit, append, replace }, target) {
    const name = target?.text || target?.role || "";
    if (verb === "click" && (value === "double" || value === "right")) return t(`verb_click_${value}`, name);
    if (verb === "type" && replace) {
      const edit = value ? t("verb_type_replace", name, value, replace) : t("verb_type_remove", name, replace);
      return submit ? t("then_enter", edit) : edit;
    }
    if (verb === "type" && submit) return t("verb_type_submit", name, value);
    if (verb === "type" && append) return t("verb_type_append", name, value);
    if (verb === "upload") return t("verb_upload", name, fileName(value));
    if (verb === "scroll") return t(value === "up" ? "verb_scroll_up" : "verb_scroll_down");
    if (verb === "wait" && value) return t("verb_wait_for", name, value);
    if (verb === "dialog") {
      if (!value.startsWith("accept")) return t("verb_dialog_dismiss");
      const answer = value.slice("accept:".length);
      return answer ? t("verb_dialog_answer", name, answer) : t("verb_dialog_accept");
    }
    return t(`verb_${verb}`, name, value);
  }

  // src/ui/worker.ts
  var reconnectMs = 250;
  async function send(request) {
    const { result, error } = await chrome.runtime.sendMessage(request);
    if (error) throw Failure.from(error);
    return result;
  }
  function call(method, params) {
    return send({ ui: "call", method, params });
  }
  async function go(place) {
    await send({ ui: "go", place });
  }
  async function point(tab, site2) {
    await send({ ui: "point", tab, site: site2 });
  }
  function showRoutine(routine, values = null) {
    return go({ view: "routines", routine, values });
  }
  async function recordHere() {
    await send({ ui: "record", tab: (await activeTab())?.id ?? 0 });
  }
  function showRun(shown) {
    return go({ view: "task", shown, refusal: null });
  }
  async function activeTab() {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    return tab;
  }
  async function startTask(task) {
    await send({
      ui: "start",
      method: MethodRunStart,
      params: { tab: (await activeTab())?.id, ...task },
      title: task.text
    });
  }
  async function tabFor(url) {
    const active = await activeTab();
    if (!url || active?.url === url || /^(about:blank|\w+:\/\/newtab)/.test(active?.url ?? "")) return active?.id;
    return (await chrome.tabs.create({ url: "about:blank" })).id;
  }
  async function runAgain({ id, task, url, routine, values, files }) {
    if (routine) return replayAgain(routine, values);
    if (/\bSECRET_\d/.test(task)) {
      return go({ view: "task", shown: null, offer: task, refusal: { code: "usage", message: t("retype_secret") } });
    }
    const tabs = (await chrome.storage.session.get(pointedKey(id)))[pointedKey(id)];
    if (!url?.startsWith("http") || url === (await activeTab())?.url) return startTask({ text: task, tabs, files });
    return startTask({ text: task, tabs, files, tab: await tabFor(url), url });
  }
  async function takeUp(method, { id, task: title, tab, url: first, steps }) {
    const url = steps?.at(-1)?.url ?? first;
    const own = await chrome.tabs.get(tab).catch(() => void 0);
    const stays = own !== void 0 && site(own.url) === site(url) && await ranHere(id);
    if (stays) await chrome.tabs.update(tab, { active: true });
    const task = { text: "", tab: stays ? tab : await tabFor(url) };
    await send({ ui: "start", method, params: { run: id, task }, title });
  }
  async function ranHere(run) {
    const { runs } = await chrome.storage.session.get("runs");
    return runs?.some(({ id }) => id === run) ?? false;
  }
  async function replayAgain(name, values = {}) {
    const routine = (await call(MethodRoutineList)).find((one) => one.name === name);
    if (!routine) throw new Failure("usage", t("routine_gone", name));
    const { params = [], error } = routine;
    const fits = params.length === Object.keys(values).length && params.every((param) => param.name in values);
    return fits && !error ? startRoutine(routine, values) : showRoutine(name, values);
  }
  async function startRoutine({ name, url, params = [] }, values) {
    const files = params.flatMap((param) => param.file && values[param.name] || []);
    const replay = { name, values, task: { text: "", tab: await tabFor(url), files } };
    await send({ ui: "start", method: MethodRoutineRun, params: replay, title: name });
  }
  function useBoard(name) {
    const [board, apply] = p2(changed, emptyBoard);
    y2(() => {
      const connect = () => {
        const port = chrome.runtime.connect({ name });
        port.onMessage.addListener(apply);
        port.onDisconnect.addListener(() => {
          void chrome.runtime.lastError;
          setTimeout(connect, reconnectMs);
        });
      };
      connect();
    }, [name]);
    return board;
  }

  // src/ui/hooks.ts
  function useAttempt() {
    const [state, setState] = s2({ busy: false });
    const working = _2(false);
    const run = async (work) => {
      if (working.current) return;
      working.current = true;
      setState({ busy: true });
      try {
        await work();
        setState({ busy: false });
      } catch (thrown) {
        setState({ busy: false, error: errorData(thrown) });
      }
      working.current = false;
    };
    return { ...state, run, forget: () => setState(({ busy }) => ({ busy })) };
  }
  function useHeld(condition, ms) {
    const [held, setHeld] = s2(false);
    y2(() => {
      setHeld(false);
      const timer = condition ? setTimeout(() => setHeld(true), ms) : void 0;
      return () => clearTimeout(timer);
    }, [condition, ms]);
    return condition && held;
  }
  function useArmed(shown = true) {
    return useHeld(shown, 500);
  }
  function useLoaded(load, cause) {
    const [state, setState] = s2({});
    const [round, setRound] = s2(0);
    y2(() => {
      let wanted = true;
      load().then(
        (value) => wanted && setState({ value }),
        (thrown) => wanted && setState({ error: errorData(thrown) })
      );
      return () => {
        wanted = false;
      };
    }, [cause, round]);
    return { ...state, reload: () => setRound((n2) => n2 + 1) };
  }
  function useDraft(key, initial = "") {
    const [text, setText] = s2();
    y2(() => {
      void chrome.storage.session.get(key).then((kept) => setText((typed) => typed ?? kept[key]));
    }, [key]);
    const keep = (next) => {
      setText(next);
      void chrome.storage.session.set({ [key]: next });
    };
    return [text ?? initial, keep];
  }

  // src/ui/button.tsx
  function Button({ label, icon, look, disabled, focused, expanded, onClick }) {
    const ref = _2(null);
    d2(() => {
      if (focused) ref.current?.focus();
    }, [focused]);
    const name = look === "bare" ? label : void 0;
    return /* @__PURE__ */ a2(
      "button",
      {
        ref,
        type: onClick ? "button" : "submit",
        class: `button ${look ?? ""}`,
        "aria-label": name,
        "aria-expanded": expanded,
        title: name,
        disabled,
        onClick,
        children: [
          icon && /* @__PURE__ */ a2(Icon, { name: icon }),
          !name && label
        ]
      }
    );
  }
  function CopyButton({ text, look }) {
    const [copied, setCopied] = s2(false);
    y2(() => {
      const timer = setTimeout(() => setCopied(false), 2e3);
      return () => clearTimeout(timer);
    }, [copied]);
    const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(true));
    return /* @__PURE__ */ a2(Button, { label: t(copied ? "copied" : "copy"), icon: copied ? "check" : "copy", look, onClick: copy });
  }
  function DeleteButton({ label, onDelete }) {
    return /* @__PURE__ */ a2(ConfirmButton, { label, icon: "trash", look: "quiet", ask: t("confirm_delete"), onConfirm: onDelete });
  }
  function ConfirmButton({ label, icon, look, ask, onConfirm }) {
    const [asking, setAsking] = s2(false);
    const armed = useArmed(asking);
    const ref = _2(null);
    d2(() => {
      if (!armed) return;
      if (document.activeElement === document.body) ref.current?.focus();
      else if (document.activeElement !== ref.current) setAsking(false);
    }, [armed]);
    const press = () => {
      setAsking(!asking);
      if (armed) onConfirm();
    };
    return /* @__PURE__ */ a2(
      "button",
      {
        ref,
        type: "button",
        class: `button ${look} ${asking ? "asking" : ""}`,
        disabled: asking && !armed,
        onClick: press,
        onBlur: () => armed && setAsking(false),
        children: [
          /* @__PURE__ */ a2(Icon, { name: icon }),
          /* @__PURE__ */ a2("span", { "aria-live": "polite", children: asking ? ask : label })
        ]
      }
    );
  }

  // src/ui/mark.tsx
  var icons = {
    waiting: "person",
    paused: "pause",
    done: "check",
    failed: "cross",
    stopped: "stop",
    needs_approval: "alert",
    needs_input: "alert"
  };
  function Mark({ status, named }) {
    return /* @__PURE__ */ a2("span", { class: `mark ${status}`, children: [
      status !== "running" && /* @__PURE__ */ a2(Icon, { name: icons[status] }),
      named && /* @__PURE__ */ a2("span", { class: "spoken", children: [
        t(`status_${status}`),
        ": "
      ] })
    ] });
  }

  // src/ui/remedy.ts
  var counterparts = [
    [/`passo sites/, "remedy_sites", "sites"],
    [/`passo (routines|run|save|schedule)/, "remedy_routines", "routines"],
    [/`passo history/, "remedy_history", "history"],
    [/\bmax_steps\b/, "remedy_steps", "settings"],
    [/`ollama pull|--(planner|executor|embedder)\b/, "remedy_models", "settings"],
    [/--file\b/, "remedy_file"],
    [/--yes\b/, "remedy_approval"],
    [/--set\b/, "remedy_values", "routines"],
    [/`passo open|--(here|url)\b/, "remedy_page"]
  ];
  function remedyOf({ message, remedy = "" }) {
    const [, key, view] = counterparts.find(([names]) => names.test(remedy || message)) ?? [];
    if (key) return { text: t(key), view };
    return { text: /(^|\s)--[a-z]/.test(remedy.replace(/`.*?`/g, "")) ? "" : remedy };
  }

  // src/ui/problem.tsx
  function ErrorLine({ error }) {
    const gloss = chrome.i18n.getMessage(`gloss_${error.code}`);
    const { text, view } = remedyOf(error);
    const remedy = text.split("`").map((part, index) => index % 2 ? /* @__PURE__ */ a2("code", { children: part }, index) : part);
    return /* @__PURE__ */ a2("p", { class: "error-line", children: [
      gloss && /* @__PURE__ */ a2("strong", { children: [
        gloss,
        " "
      ] }),
      sentence(error.message),
      " ",
      remedy,
      text && ". ",
      view && /* @__PURE__ */ a2("button", { type: "button", class: "link", onClick: () => go({ view }), children: t("open_view", t(`view_${view}`)) })
    ] });
  }
  function Problem({ error }) {
    return error ? /* @__PURE__ */ a2("div", { class: "problem", role: "alert", children: /* @__PURE__ */ a2(ErrorLine, { error }) }) : null;
  }

  // src/panel/download.ts
  function download(name, text) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([text]));
    link.click();
    URL.revokeObjectURL(link.href);
  }
  function downloadJSON(name, value) {
    download(`${name}.json`, `${JSON.stringify(value, null, 2)}
`);
  }

  // src/panel/folded.tsx
  var most = 100;
  function Folded({ class: look, items, first, children }) {
    const [shown, setShown] = s2(first);
    const left = items.length - shown;
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("ol", { class: look, children: items.slice(0, shown).map((item, index) => /* @__PURE__ */ a2("li", { children: children(item) }, index)) }),
      items.length > first && /* @__PURE__ */ a2("button", { type: "button", class: "link", onClick: () => setShown(left > 0 ? shown + most : first), children: left > 0 ? count("more", Math.min(left, most)) : t("show_less") })
    ] });
  }

  // src/panel/ledger.tsx
  var marks = {
    unknown: ["waiting", "alert"],
    failed: ["failed", "cross"],
    pending: ["", "dash"],
    done: ["taken", "check"]
  };
  var urgency = Object.keys(marks);
  function LedgerView({ ledger, live }) {
    const { task, query, tally } = ledger;
    const entries = ledger.entries ?? [];
    const total = tally.pending + tally.done + tally.failed + tally.unknown;
    const active = live ? entries.find((entry) => entry.active) : void 0;
    const counts = active ? { ...tally, [active.state]: tally[active.state] - 1 } : tally;
    const over = counts.done + counts.failed + counts.unknown;
    const listed = live ? entries : entries.toSorted((a4, b) => urgency.indexOf(a4.state) - urgency.indexOf(b.state));
    const states = ["done", "failed", "unknown", "pending"].filter((state) => counts[state] > 0);
    return /* @__PURE__ */ a2("div", { class: "inset stack ledger", children: [
      /* @__PURE__ */ a2("div", { children: [
        /* @__PURE__ */ a2("p", { class: "step-action", children: count("for_each", total) }),
        /* @__PURE__ */ a2("p", { children: task }),
        query && /* @__PURE__ */ a2("p", { class: "muted", children: sentence(query) })
      ] }),
      live && /* @__PURE__ */ a2("progress", { max: total, value: over, "aria-label": t("progress") }),
      /* @__PURE__ */ a2("p", { class: "meta tally", children: dotted(...states.map((state) => count(`tally_${state}`, counts[state]))) }),
      active && /* @__PURE__ */ a2("p", { class: "in-hand", children: t("in_hand", t("part_of", String(over + 1), String(total)), active.name) }),
      /* @__PURE__ */ a2(Folded, { class: "entries", items: listed, first: 5, children: (entry) => /* @__PURE__ */ a2(EntryLine, { entry, active: entry === active, live }) }),
      total > entries.length && /* @__PURE__ */ a2("p", { class: "meta", children: count("unlisted", total - entries.length) })
    ] });
  }
  function EntryLine({ entry, active, live }) {
    const { name, state, reason, cells = [], edits = [] } = entry;
    const [look, icon] = active ? ["", "pointer"] : marks[state];
    const waits = live && (active || state === "pending");
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("span", { class: `mark ${look}`, role: "img", "aria-label": t(active ? "status_running" : `entry_${state}`), children: /* @__PURE__ */ a2(Icon, { name: icon }) }),
      /* @__PURE__ */ a2("span", { class: "lines", children: [
        name,
        waits && /* @__PURE__ */ a2("span", { class: "meta clip", children: dotted(...cells.filter((cell) => !name.includes(cell))) }),
        !active && reason && /* @__PURE__ */ a2("span", { class: "meta", children: sentence(reason) }),
        !waits && edits.map(({ field, was, now }, index) => /* @__PURE__ */ a2("span", { class: "meta", children: was ? t("edit_from", field, was, now) : t("edit_set", field, now) }, index))
      ] })
    ] });
  }

  // src/ui/form.tsx
  function Form({ onSubmit, ...attributes }) {
    return /* @__PURE__ */ a2(
      "form",
      {
        ...attributes,
        onSubmit: (event) => {
          event.preventDefault();
          const form = event.currentTarget;
          onSubmit(Object.fromEntries(new FormData(form)), form);
        }
      }
    );
  }

  // src/panel/draft.tsx
  function about({ moved, action }) {
    return t(moved ? "draft_moved" : action?.submit ? "draft_sends" : "draft_detail");
  }
  function Draft({ question, disabled, reply }) {
    const { id, draft, target, limit = 0, moved } = question;
    const [text, setText] = useDraft(`draft-${id}`, draft);
    const over = limit > 0 && text.length > limit;
    const used = t("part_of", String(text.length), String(limit));
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("p", { role: moved ? "alert" : void 0, children: about(question) }),
      /* @__PURE__ */ a2("label", { class: "labelled", children: [
        target?.text || t("your_answer"),
        /* @__PURE__ */ a2(
          "textarea",
          {
            required: true,
            name: "value",
            "aria-invalid": over,
            "aria-describedby": limit ? "draft-room" : void 0,
            value: text,
            onInput: (event) => setText(event.currentTarget.value)
          }
        )
      ] }),
      limit > 0 && /* @__PURE__ */ a2("p", { id: "draft-room", class: over ? "meta bad" : "meta", children: t(over ? "draft_long" : "draft_room", used) }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        /* @__PURE__ */ a2(Button, { label: t("yes_draft"), look: "primary", disabled: disabled || over }),
        moved && /* @__PURE__ */ a2(
          Button,
          {
            label: t("draft_here"),
            disabled: disabled || over || !text,
            onClick: () => reply({ yes: true, here: true, value: text })
          }
        ),
        moved && /* @__PURE__ */ a2(CopyButton, { text }),
        /* @__PURE__ */ a2(Button, { label: t("decline"), onClick: () => reply({}) })
      ] })
    ] });
  }

  // src/panel/facts.tsx
  function Facts({ question }) {
    const { kind, action, target, site: site2, records = [], values = [] } = question;
    const total = kind === "each" ? 0 : Math.max(question.count ?? 0, records.length);
    const lines = [
      ["fact_action", action && describe(action, target)],
      ["fact_near", total === 0 && target?.nearby_text],
      ["fact_record", total === 1 && records[0]],
      ["fact_site", site2]
    ];
    return /* @__PURE__ */ a2("dl", { class: "facts", children: [
      lines.map(
        ([title, line]) => line && /* @__PURE__ */ a2("div", { children: [
          /* @__PURE__ */ a2("dt", { children: t(title) }),
          /* @__PURE__ */ a2("dd", { children: line })
        ] }, title)
      ),
      total > 1 && /* @__PURE__ */ a2("div", { class: "wide records", children: [
        /* @__PURE__ */ a2("dt", { children: t("fact_records", number(total)) }),
        /* @__PURE__ */ a2("dd", { class: "stack", children: [
          /* @__PURE__ */ a2(Folded, { class: "bulleted", items: records, first: 8, children: (record) => record }),
          total > records.length && /* @__PURE__ */ a2("span", { children: count("unshown", total - records.length) })
        ] })
      ] }),
      values.length > 0 && /* @__PURE__ */ a2("div", { class: "wide", children: [
        /* @__PURE__ */ a2("dt", { children: t(kind === "each" ? "fact_covered" : "fact_values") }),
        values.map((value, index) => /* @__PURE__ */ a2("dd", { children: value }, index))
      ] })
    ] });
  }

  // src/panel/question.tsx
  var icons2 = {
    approve: "shield",
    each: "shield",
    site: "globe",
    value: "pencil",
    draft: "pencil",
    handover: "person"
  };
  function QuestionCard({ run, question }) {
    const { kind } = question;
    const attempt = useAttempt();
    const armed = useArmed();
    const reply = (answer) => attempt.run(() => call(MethodRunReply, { run: run.id, question: question.id, ...answer }));
    const props = { question, reply, disabled: !armed || attempt.busy };
    return /* @__PURE__ */ a2(Form, { class: "card question", "aria-labelledby": "question-title", onSubmit: ({ value }) => reply({ yes: true, value }), children: [
      /* @__PURE__ */ a2("h2", { id: "question-title", class: "card-title", children: [
        /* @__PURE__ */ a2("span", { class: "mark waiting", children: /* @__PURE__ */ a2(Icon, { name: icons2[kind] }) }),
        t(`ask_${kind}`)
      ] }),
      kind === "draft" ? /* @__PURE__ */ a2(Draft, { ...props }) : /* @__PURE__ */ a2(Plain, { ...props, ledger: run.ledgers?.at(-1) }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error })
    ] });
  }
  function Plain({ question, disabled, reply, ledger }) {
    const { kind } = question;
    const permits = kind === "approve" || kind === "site" || kind === "each";
    const covers = kind === "each" && !!question.values?.length;
    const always = covers ? "approve_all" : kind === "site" ? "always_allow" : question.standing && "always_allow_here";
    return /* @__PURE__ */ a2($, { children: [
      kind === "each" && ledger ? /* @__PURE__ */ a2(LedgerView, { ledger, live: true }) : /* @__PURE__ */ a2("p", { children: sentence(question.text) }),
      (kind === "each" ? covers : permits) && /* @__PURE__ */ a2(Facts, { question }),
      kind === "value" && /* @__PURE__ */ a2("label", { class: "labelled", children: [
        question.target?.text || t("your_answer"),
        /* @__PURE__ */ a2(
          "input",
          {
            required: true,
            autocomplete: "off",
            name: "value",
            ...question.secret ? { type: "password" } : { type: "text" }
          }
        )
      ] }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        /* @__PURE__ */ a2(
          Button,
          {
            label: t(covers ? "ask_each_time" : `yes_${kind}`),
            look: covers ? void 0 : "primary",
            disabled
          }
        ),
        always && /* @__PURE__ */ a2(
          Button,
          {
            label: t(always),
            look: covers ? "primary" : void 0,
            disabled,
            onClick: () => reply({ yes: true, always: true })
          }
        ),
        permits && /* @__PURE__ */ a2(Button, { label: t("decline"), onClick: () => reply({}) })
      ] })
    ] });
  }

  // src/panel/spotlight.ts
  function spotlight(cited, before) {
    const fold = (text2) => text2.normalize("NFKC").toLowerCase().replace(new RegExp("\\p{Cf}", "gu"), "").replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
    let text = "";
    let spans = [];
    const read = (node, skipped, parent) => {
      if (node instanceof Text) text += fold(node.data);
      if (!(node instanceof Element) || node.matches(skipped)) return;
      const { display, visibility, overflow } = getComputedStyle(node);
      const forScreenReaders = overflow === "hidden" && node.clientWidth === 1;
      if (display === "none" || visibility !== "visible" || forScreenReaders) return;
      const span = { element: node, parent, start: text.length, end: 0 };
      spans.push(span);
      text += "|";
      if (node instanceof HTMLSelectElement) text += fold(node.selectedOptions[0]?.label ?? "");
      else if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) text += fold(node.value);
      else if (node instanceof HTMLImageElement) text += fold(node.alt);
      else {
        const slotted = node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : void 0;
        const shadow = node instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(node) : null;
        for (const child of slotted ?? (shadow ?? node).childNodes) read(child, skipped, span);
      }
      text += "|";
      span.end = text.length;
    };
    const cells = cited.split(" · ").filter((cell) => !/^https?:\S+$/.test(cell) && fold(cell).trim());
    const pattern = (cell, whole) => {
      const words = fold(cell).trim().split(" ");
      const body = words.map((word) => [...word].join("\\|*")).join("[ |]+");
      return new RegExp(`(?<=[ |])${body}${whole && !cell.endsWith("…") ? "(?=[ |])" : ""}`, "gu");
    };
    const find = (whole) => {
      const [first, ...others] = cells.map((cell) => pattern(cell, whole));
      const holdsAll = ({ start, end }) => others.every((cell) => text.slice(start, end).search(cell) >= 0);
      const found2 = [...first ? text.matchAll(first) : []].flatMap(({ 0: { length }, index }) => {
        let span = spans.findLast(({ start, end }) => start <= index && index + length <= end);
        while (span && !(holdsAll(span) && span.element.getClientRects().length > 0)) span = span.parent;
        return span ? { span, at: others.length > 0 ? span.start : index } : [];
      });
      if (others.length === 0) return found2;
      const list = "body, main, table, tbody, ul, ol, [role=rowgroup], [role=list]";
      return found2.filter(({ span: { element: element2, start, end } }) => {
        const holdsAnother = found2.some(({ span }) => span.element !== element2 && start <= span.start && span.end <= end);
        return !element2.matches(list) && !holdsAnother;
      });
    };
    let found = [];
    for (const skipped of ["option", "option, sup, img, svg, button, rt"]) {
      if (found.length > 0 || !document.body) break;
      [text, spans] = ["", []];
      read(document.body, skipped);
      found = find(true);
      if (found.length === 0 && cells.length === 1) found = find(false);
    }
    const lastWords = (of) => of.split(/[ |]+/).filter(Boolean).reverse();
    const lead = lastWords(fold(before));
    const ranked = found.map(({ span, at }) => {
      const ahead = lastWords(text.slice(Math.max(0, at - 1e3), at));
      const fit = lead.reduce((sum, word, i3) => sum + (ahead.includes(word) ? 1 / (1 + i3 + ahead.indexOf(word)) : 0), 0);
      return { element: span.element, fit, size: span.end - span.start };
    });
    const element = ranked.sort((a4, b) => b.fit - a4.fit || a4.size - b.size)[0]?.element;
    if (!element) return false;
    const id = "passo-citation";
    for (const earlier of document.getAnimations()) if (earlier.id === id) earlier.cancel();
    element.scrollIntoView({ block: element.clientHeight > innerHeight ? "start" : "center", behavior: "instant" });
    const look = { outline: "3px solid #e8590c", outlineOffset: "1px" };
    element.animate([look, look], { id, duration: 3e4 });
    return true;
  }

  // src/panel/citations.tsx
  var looks = 12;
  var lookMs = 250;
  var spare;
  async function tabShowing(url) {
    const tabs = await chrome.tabs.query({});
    const same = tabs.filter((tab2) => tab2.url === url && !tab2.discarded);
    const open = same.find(({ active }) => active) ?? same[0];
    if (open) return { tab: await chrome.tabs.update(open.id, { active: true }), fresh: false };
    const reused = tabs.find((tab2) => tab2.id === spare?.id && tab2.url === spare?.url);
    const tab = await (reused ? chrome.tabs.update(reused.id, { url, active: true }) : chrome.tabs.create({ url }));
    spare = { id: tab?.id ?? 0, url };
    return { tab, fresh: true };
  }
  async function show(citation) {
    await call(MethodCitationCheck, citation);
    const { tab, fresh } = await tabShowing(citation.url);
    const tabId = tab?.id ?? 0;
    if (tab) await chrome.windows.update(tab.windowId, { focused: true });
    for (let left = fresh ? looks : 1; left > 0; ) {
      const { status, pendingUrl } = await chrome.tabs.get(tabId);
      const frames = pendingUrl ? [] : await chrome.scripting.executeScript({
        target: { tabId, allFrames: true },
        injectImmediately: true,
        func: spotlight,
        args: [citation.text, citation.before ?? ""]
      }).catch(() => []);
      if (frames.some(({ result }) => result)) return;
      left -= status === "loading" ? 0.1 : 1;
      if (left > 0) await new Promise((resolve) => setTimeout(resolve, lookMs));
    }
    throw new Failure("stale", t("citation_gone"));
  }
  function Citations({ citations }) {
    const attempt = useAttempt();
    const severalSites = new Set(citations.map(({ url }) => site(url))).size > 1;
    return /* @__PURE__ */ a2("div", { class: "inset stack citations", children: [
      /* @__PURE__ */ a2("h3", { class: "section-title", children: t("citations") }),
      /* @__PURE__ */ a2(Folded, { class: "numbered", items: citations, first: 4, children: (citation) => /* @__PURE__ */ a2("button", { type: "button", title: t("show_in_page"), onClick: () => attempt.run(() => show(citation)), children: [
        /* @__PURE__ */ a2("span", { class: "cut", children: citation.text }),
        severalSites && /* @__PURE__ */ a2("span", { class: "meta", children: site(citation.url) })
      ] }) }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error })
    ] });
  }

  // src/panel/data.tsx
  var pageRows = 100;
  function OtherTables({ run }) {
    return run.tables?.map((data, index) => /* @__PURE__ */ a2("details", { class: "other-table", children: [
      /* @__PURE__ */ a2("summary", { children: [
        /* @__PURE__ */ a2("span", { children: data.query || t("data") }),
        /* @__PURE__ */ a2(Icon, { name: "chevron" }),
        data.result && /* @__PURE__ */ a2("span", { class: "step-action", children: data.result })
      ] }),
      /* @__PURE__ */ a2("div", { class: "stack", children: /* @__PURE__ */ a2(DataTable, { run, data, table: index + 1 }) })
    ] }, index));
  }
  function DataTable({ run, data, table }) {
    const { columns, cut, incomplete, query, result } = data;
    const total = data.total || data.rows.length;
    const attempt = useAttempt();
    const box = _2(null);
    const [view, setView] = s2({ offset: 0, sort: "", descending: false, rows: data.rows.slice(0, pageRows) });
    const { rows, ...shown } = view;
    const { offset, sort, descending } = shown;
    const end = offset + rows.length;
    const show2 = (change, limit = pageRows) => attempt.run(async () => {
      const wanted = { ...shown, ...change };
      const page = await call(MethodTableRows, { run: run.id, table, limit, ...wanted });
      setView({ ...wanted, rows: page.rows });
      box.current?.scrollTo({ top: 0 });
    });
    const save = (format) => attempt.run(async () => {
      const pieces = [];
      let next = 0;
      do {
        const page = { run: run.id, table, sort, descending, format, offset: next };
        const part = await call(MethodTableFile, page);
        pieces.push(part.text);
        next = part.next;
      } while (next);
      download(`passo-${run.id}-data${table || ""}.${format}`, pieces.join(""));
    });
    return /* @__PURE__ */ a2($, { children: [
      table === 0 && query && /* @__PURE__ */ a2("p", { class: "muted", children: sentence(query) }),
      table === 0 && result && !run.answer?.includes(result) && /* @__PURE__ */ a2("p", { class: "step-action", children: result }),
      incomplete && !run.error?.message.includes(incomplete) && /* @__PURE__ */ a2("p", { class: "notice", children: t("data_incomplete", sentence(incomplete)) }),
      /* @__PURE__ */ a2("section", { ref: box, class: "data", tabIndex: 0, "aria-label": dotted(t("data"), table), "aria-busy": attempt.busy, children: /* @__PURE__ */ a2("table", { children: [
        /* @__PURE__ */ a2("thead", { children: /* @__PURE__ */ a2("tr", { children: columns.map((column) => /* @__PURE__ */ a2(
          "th",
          {
            scope: "col",
            "aria-sort": column !== sort ? void 0 : descending ? "descending" : "ascending",
            children: /* @__PURE__ */ a2(
              "button",
              {
                type: "button",
                title: t("sort_by", column),
                onClick: () => show2({ offset: 0, sort: column, descending: column === sort && !descending }),
                children: [
                  column,
                  /* @__PURE__ */ a2(Icon, { name: column === sort ? "send" : "sort" })
                ]
              }
            )
          },
          column
        )) }) }),
        /* @__PURE__ */ a2("tbody", { children: rows.map((row, index) => /* @__PURE__ */ a2("tr", { children: row.map((cell, column) => /* @__PURE__ */ a2("td", { children: /* @__PURE__ */ a2("div", { children: cell }) }, column)) }, index)) })
      ] }) }),
      total > rows.length && // At either end a button does nothing rather than being disabled, which would drop the keyboard's focus.
      /* @__PURE__ */ a2("div", { class: "spread pager", children: [
        /* @__PURE__ */ a2(
          Button,
          {
            label: t("earlier_rows"),
            icon: "back",
            look: "bare",
            onClick: () => offset && show2({ offset: Math.max(0, offset - pageRows) }, Math.min(offset, pageRows))
          }
        ),
        /* @__PURE__ */ a2("span", { class: "meta", role: "status", children: t("part_of", `${number(offset + 1)}–${number(end)}`, number(total)) }),
        /* @__PURE__ */ a2(Button, { label: t("later_rows"), icon: "on", look: "bare", onClick: () => end < total && show2({ offset: end }) })
      ] }),
      /* @__PURE__ */ a2("div", { class: "spread", children: [
        /* @__PURE__ */ a2("span", { class: "meta", children: dotted(count("rows", total), cut && t("data_cut")) }),
        /* @__PURE__ */ a2("div", { class: "buttons", children: [
          /* @__PURE__ */ a2(Button, { label: "CSV", icon: "download", look: "quiet", onClick: () => save("csv") }),
          /* @__PURE__ */ a2(Button, { label: "JSON", icon: "download", look: "quiet", onClick: () => save("json") })
        ] })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error })
    ] });
  }

  // src/panel/naming.tsx
  function NameForm({ method, run = "", label = t("save_routine"), onSaved, children }) {
    const attempt = useAttempt();
    const [tried, setTried] = s2();
    const [name, setName] = s2("");
    const field = _2(null);
    d2(() => {
      if (run) field.current?.focus();
    }, [run]);
    const save = (replace) => attempt.run(async () => {
      setTried(name);
      const routine = await call(method, { run, name: name.trim(), replace });
      await onSaved?.(routine);
      await showRoutine(routine.name);
    });
    const error = name === tried ? attempt.error : void 0;
    const taken = error?.code === "busy";
    return /* @__PURE__ */ a2(Form, { class: "stack", onSubmit: () => save(false), children: [
      /* @__PURE__ */ a2("label", { class: "labelled", children: [
        t("routine_name"),
        /* @__PURE__ */ a2(
          "input",
          {
            ref: field,
            name: "name",
            required: true,
            autocomplete: "off",
            value: name,
            onInput: (event) => setName(event.currentTarget.value)
          }
        )
      ] }),
      /* @__PURE__ */ a2(Problem, { error: taken ? { code: "usage", message: t("name_taken") } : error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        /* @__PURE__ */ a2(Button, { label, look: "primary" }),
        taken && /* @__PURE__ */ a2(Button, { label: t("replace"), look: "danger", onClick: () => save(true) }),
        children
      ] })
    ] });
  }

  // src/panel/offer.tsx
  function ScheduleOffer({ run, offer: { when, cron } }) {
    const [accepted, setAccepted] = s2(false);
    const schedule = ({ name }) => call(MethodRoutineSchedule, { name, cron });
    return /* @__PURE__ */ a2("div", { class: "inset stack offer", children: [
      /* @__PURE__ */ a2("p", { children: t("offer", when) }),
      accepted ? /* @__PURE__ */ a2(NameForm, { method: MethodRoutineSave, run, label: t("save_schedule"), onSaved: schedule }) : /* @__PURE__ */ a2(Button, { label: t("offer_accept"), icon: "clock", look: "primary", onClick: () => setAccepted(true) })
    ] });
  }

  // src/panel/result.tsx
  function Result({ run }) {
    const [naming, setNaming] = s2(false);
    const attempt = useAttempt();
    const { routine, repairs, offer } = run;
    const done = run.status === "done";
    const copy = run.answer || run.error?.message || run.evidence?.text;
    const changes = changesOf(run);
    const again = () => attempt.run(() => runAgain(run));
    const sequel = (method) => () => attempt.run(() => takeUp(method, run));
    return /* @__PURE__ */ a2("section", { class: `card result ${run.status}`, "aria-labelledby": "result-title", children: [
      /* @__PURE__ */ a2("h2", { id: "result-title", class: "card-title", children: [
        /* @__PURE__ */ a2(Mark, { status: run.status }),
        headline(run)
      ] }),
      run.answer && /* @__PURE__ */ a2("p", { class: "answer", children: run.answer }),
      !!run.citations?.length && /* @__PURE__ */ a2(Citations, { citations: run.citations }),
      run.error && /* @__PURE__ */ a2(ErrorLine, { error: run.error }),
      run.data ? /* @__PURE__ */ a2(DataTable, { run, data: run.data, table: 0 }) : run.evidence && !run.citations?.length && !run.ledgers?.length && /* @__PURE__ */ a2("p", { class: "muted", children: t("evidence", run.evidence.text) }),
      run.ledgers?.map((ledger, index) => /* @__PURE__ */ a2(LedgerView, { ledger, live: false }, index)),
      /* @__PURE__ */ a2(OtherTables, { run }),
      changes.length > 0 && /* @__PURE__ */ a2("div", { class: "inset stack changes", children: [
        /* @__PURE__ */ a2("h3", { class: "section-title", children: t("changes") }),
        /* @__PURE__ */ a2(Folded, { class: "bulleted", items: changes, first: 6, children: (change) => change })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      done && routine && repairs && /* @__PURE__ */ a2(Repairs, { save: { run: run.id, name: routine }, repairs }),
      done && offer && !routine && /* @__PURE__ */ a2(ScheduleOffer, { run: run.id, offer }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        run.can_continue && /* @__PURE__ */ a2(Button, { label: t("continue"), icon: "play", look: "primary", onClick: sequel(MethodRunContinue) }),
        run.can_undo && /* @__PURE__ */ a2(Button, { label: t("undo"), icon: "undo", look: "tight", onClick: sequel(MethodRunUndo) }),
        copy && !run.data && /* @__PURE__ */ a2(CopyButton, { text: copy, look: "tight" }),
        !run.undoes && (!done && (changes.length > 0 || run.ledgers?.some(({ tally }) => tally.done + tally.unknown > 0)) ? /* @__PURE__ */ a2(
          ConfirmButton,
          {
            label: t("run_again"),
            icon: "again",
            look: "tight",
            ask: t("confirm_again"),
            onConfirm: again
          }
        ) : /* @__PURE__ */ a2(Button, { label: t("run_again"), icon: "again", look: "tight", onClick: again })),
        done && !routine && !run.scheduled && !run.undoes && !offer && /* @__PURE__ */ a2(Button, { label: t("save"), icon: "bookmark", look: "tight", onClick: () => setNaming(!naming) })
      ] }),
      naming && /* @__PURE__ */ a2(NameForm, { method: MethodRoutineSave, run: run.id })
    ] });
  }
  function changesOf({ status, changes = [], steps = [], ledgers = [] }) {
    const records = new Set(ledgers.flatMap(({ entries }) => entries?.map(({ name }) => name) ?? []));
    const others = changes.filter((change) => !records.has(change.split(": ")[0] ?? ""));
    if (status === "done") return others;
    const unlisted = steps.filter(({ approved, commits, idle, result, record, target, action }) => {
      const changed2 = (approved || commits && !idle) && result !== "refused" && result !== "by_hand";
      return changed2 && !record && !changes.some((change) => change.includes(target?.text || (action.value ?? "")));
    });
    return [
      ...others,
      ...unlisted.map((step) => step.result === "taken" ? describeStep(step) : t("perhaps", describeStep(step)))
    ];
  }
  function Repairs({ save, repairs }) {
    const attempt = useAttempt();
    const update = async () => {
      await call(MethodRoutineSave, save);
      await showRoutine(save.name);
    };
    return /* @__PURE__ */ a2("div", { class: "stack inset", children: [
      repairs.map(({ step, was, now }) => /* @__PURE__ */ a2("p", { children: t("repair", String(step), was.text, now.text) }, step)),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: /* @__PURE__ */ a2(Button, { label: t("update_routine"), look: "primary", onClick: () => attempt.run(update) }) })
    ] });
  }

  // src/panel/timeline.tsx
  var slowSeconds = 20;
  function Timeline({ run }) {
    const { steps = [], hints = [], steps_before: before = 0 } = run;
    const busy = run.status === "running" || run.status === "paused";
    if (!steps.length && !hints.length && !busy) return null;
    const hintsFrom = (from, to) => hints.map(
      (hint, index) => hint.after - before >= from && hint.after - before < to && /* @__PURE__ */ a2(HintItem, { hint, live: isLive(run) }, `hint ${index}`)
    );
    return /* @__PURE__ */ a2("ol", { class: "timeline", "aria-label": t("steps"), children: [
      before > 0 && /* @__PURE__ */ a2("li", { class: "step", children: [
        /* @__PURE__ */ a2("span", { class: "mark", children: /* @__PURE__ */ a2(Icon, { name: "list" }) }),
        /* @__PURE__ */ a2("span", { class: "meta", children: count("steps_before", before) })
      ] }),
      hintsFrom(-Infinity, 1),
      groupsOf(steps).map(({ at, group }, index, all) => /* @__PURE__ */ a2($, { children: [
        group[0].scout ? /* @__PURE__ */ a2(ScoutItem, { steps: group, going: busy && index === all.length - 1 }) : group[0].record && !(isLive(run) && index === all.length - 1) ? /* @__PURE__ */ a2(RecordItem, { steps: group }) : group.map((step, place) => /* @__PURE__ */ a2(StepItem, { step }, place)),
        hintsFrom(at + 1, at + group.length + 1)
      ] }, at)),
      hintsFrom(steps.length + 1, Infinity),
      busy && /* @__PURE__ */ a2(Activity, { run })
    ] });
  }
  function groupsOf(steps) {
    const groups = [];
    for (const [at, step] of steps.entries()) {
      const last = groups.at(-1)?.group;
      const next = step.overlay ? steps.slice(at).find(({ overlay }) => !overlay) : step;
      if (last && (last[0].scout ? next?.scout : last[0].record && last[0].record === next?.record)) last.push(step);
      else groups.push({ at, group: [step] });
    }
    return groups;
  }
  function RecordItem({ steps }) {
    const [open, setOpen] = s2(false);
    const sum = (of) => steps.reduce((total, step) => total + of(step), 0);
    const usage = { calls: sum(({ usage: usage2 }) => usage2.calls), tokens: sum(({ usage: usage2 }) => usage2.tokens) };
    const seconds = sum((step) => step.seconds);
    return /* @__PURE__ */ a2("li", { class: "step of-record", children: [
      /* @__PURE__ */ a2("span", { class: "mark", children: /* @__PURE__ */ a2(Icon, { name: "list" }) }),
      /* @__PURE__ */ a2("details", { onToggle: (event) => setOpen(event.currentTarget.open), children: [
        /* @__PURE__ */ a2("summary", { children: [
          /* @__PURE__ */ a2("span", { class: "step-action", children: steps[0]?.record }),
          /* @__PURE__ */ a2(Icon, { name: "chevron" }),
          /* @__PURE__ */ a2("span", { class: "meta", children: dotted(count("steps", steps.length), cost(usage, seconds)) })
        ] }),
        /* @__PURE__ */ a2("ol", { children: open && steps.map((step, index) => /* @__PURE__ */ a2(StepItem, { step }, index)) })
      ] })
    ] });
  }
  function HintItem({ hint: { text, used }, live }) {
    return /* @__PURE__ */ a2("li", { class: "step hint", children: [
      /* @__PURE__ */ a2("span", { class: `mark ${used ? "taken" : ""}`, children: /* @__PURE__ */ a2(Icon, { name: "person" }) }),
      /* @__PURE__ */ a2("p", { class: "lines", children: [
        /* @__PURE__ */ a2("span", { class: "step-action", children: t("your_hint", text) }),
        /* @__PURE__ */ a2("span", { class: used || live ? "meta" : "step-effect idle", children: t(used ? "hint_used" : live ? "hint_waits" : "hint_unused") })
      ] })
    ] });
  }
  function ScoutItem({ steps, going }) {
    const visits = steps.filter(({ overlay, idle, action }) => !overlay && !idle && action.verb !== "back");
    const places = new Set(visits.map(({ target, action }) => target?.text || action.value).filter(Boolean));
    const seconds = steps.reduce((sum, step) => sum + step.seconds, 0);
    return /* @__PURE__ */ a2("li", { class: "step scout", children: [
      /* @__PURE__ */ a2("span", { class: "mark", children: /* @__PURE__ */ a2(Icon, { name: "globe" }) }),
      /* @__PURE__ */ a2("details", { children: [
        /* @__PURE__ */ a2("summary", { children: [
          /* @__PURE__ */ a2("span", { class: "step-action", children: t(going ? "scouting" : "scouted") }),
          /* @__PURE__ */ a2(Icon, { name: "chevron" }),
          /* @__PURE__ */ a2("span", { class: "meta", children: dotted(count("places", places.size), seconds >= 0.05 && duration(seconds)) })
        ] }),
        /* @__PURE__ */ a2("ul", { class: "step-details bulleted", children: [...places].map((place) => /* @__PURE__ */ a2("li", { children: place }, place)) })
      ] })
    ] });
  }
  function StepItem({ step }) {
    const over = step.effect && !step.idle;
    return /* @__PURE__ */ a2("li", { class: `step ${step.overlay ? "overlay" : ""}`, children: [
      /* @__PURE__ */ a2("span", { class: `mark ${over && !step.overlay ? "taken" : ""}`, children: /* @__PURE__ */ a2(Icon, { name: step.idle ? "dash" : over ? "check" : "pointer" }) }),
      /* @__PURE__ */ a2("details", { children: [
        /* @__PURE__ */ a2("summary", { children: [
          /* @__PURE__ */ a2("span", { class: "step-action", children: describeStep(step) }),
          /* @__PURE__ */ a2(Icon, { name: "chevron" }),
          step.intent && !step.overlay && /* @__PURE__ */ a2("span", { class: "step-intent", children: step.intent }),
          step.standing?.map((text) => /* @__PURE__ */ a2("span", { class: "step-standing", children: t("step_standing", text) }, text)),
          step.effect && /* @__PURE__ */ a2("span", { class: `step-effect ${step.idle ? "idle" : ""}`, children: step.effect }),
          step.effect && /* @__PURE__ */ a2("span", { class: "meta", children: cost(step.usage, step.seconds) })
        ] }),
        /* @__PURE__ */ a2(StepDetails, { step })
      ] })
    ] });
  }
  function StepDetails({ step: { target, url, effect, table, shortlist } }) {
    const choice = target && dotted(`${target.role} “${target.text}”`, target.nearby_text);
    const sections = [
      ["detail_choice", choice],
      ["detail_shortlist", shortlist],
      ["detail_table", table],
      ["detail_effect", effect],
      ["detail_page", url]
    ];
    return /* @__PURE__ */ a2("dl", { class: "step-details", children: sections.map(
      ([title, body]) => !!body?.length && /* @__PURE__ */ a2("div", { children: [
        /* @__PURE__ */ a2("dt", { children: t(title) }),
        typeof body === "string" ? /* @__PURE__ */ a2("dd", { children: body }) : body.map((line, index) => /* @__PURE__ */ a2("dd", { class: "line", children: line }, index))
      ] }, title)
    ) });
  }
  function Activity({ run }) {
    const [now, setNow] = s2(Date.now);
    y2(() => {
      const timer = setInterval(() => setNow(Date.now()), 1e3);
      return () => clearInterval(timer);
    }, []);
    const seconds = Math.max(0, Math.floor((now - Date.parse(run.started)) / 1e3 - run.seconds));
    const paused = run.status === "paused";
    return /* @__PURE__ */ a2("li", { class: "step activity", children: [
      /* @__PURE__ */ a2(Mark, { status: run.status }),
      /* @__PURE__ */ a2("div", { children: [
        /* @__PURE__ */ a2("p", { class: "spread", children: [
          /* @__PURE__ */ a2("span", { class: "step-action", children: t(paused ? "status_paused" : run.answer ? "writing" : `phase_${run.phase ?? "looking"}`) }),
          !paused && seconds > 0 && /* @__PURE__ */ a2("span", { class: "meta", children: duration(seconds) })
        ] }),
        paused && /* @__PURE__ */ a2("p", { class: "muted", children: t("paused_detail") }),
        !paused && !run.answer && run.phase === "deciding" && seconds >= slowSeconds && /* @__PURE__ */ a2("p", { class: "muted", children: t("slow_model") })
      ] })
    ] });
  }

  // src/panel/title.tsx
  function TaskTitle({ text }) {
    const ref = _2(null);
    const [long, setLong] = s2(false);
    const [whole, setWhole] = s2(false);
    d2(() => {
      const title = ref.current;
      if (!title || whole) return;
      const observer = new ResizeObserver(() => setLong(title.scrollHeight > title.clientHeight + 1));
      observer.observe(title);
      return () => observer.disconnect();
    }, [text, whole]);
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("h1", { ref, class: whole ? "task-title" : "task-title cut", children: text }),
      long && /* @__PURE__ */ a2("button", { type: "button", class: "link meta", "aria-expanded": whole, onClick: () => setWhole(!whole), children: t(whole ? "show_less" : "show_task") })
    ] });
  }

  // src/panel/run.tsx
  function RunView({ run }) {
    const live = isLive(run);
    const steps = (run.steps_before ?? 0) + (run.steps?.length ?? 0);
    const ledger = run.ledgers?.at(-1);
    const article = useFollow(run);
    const totals = run.status === "done" ? cost(run.usage, run.seconds) : run.usage.tokens && count("tokens", run.usage.tokens);
    return /* @__PURE__ */ a2("article", { ref: article, class: "run", "data-status": run.status, children: [
      /* @__PURE__ */ a2("header", { children: [
        /* @__PURE__ */ a2(TaskTitle, { text: run.task }),
        /* @__PURE__ */ a2("p", { class: "meta", children: dotted(site(run.url), run.continues && t("continued"), steps && count("steps", steps), totals) }),
        run.files?.map((path) => /* @__PURE__ */ a2("p", { class: "meta file", children: [
          /* @__PURE__ */ a2(Icon, { name: "clip" }),
          fileName(path)
        ] }, path))
      ] }),
      /* @__PURE__ */ a2("p", { class: "spoken", role: "status", children: news(run) }),
      run.warning && /* @__PURE__ */ a2("p", { class: "notice", role: "alert", children: sentence(run.warning) }),
      !live && /* @__PURE__ */ a2(Result, { run }),
      /* @__PURE__ */ a2(Timeline, { run }),
      live && ledger && run.question?.kind !== "each" && /* @__PURE__ */ a2("section", { class: "card each", "aria-label": t("progress"), children: /* @__PURE__ */ a2(LedgerView, { ledger, live: true }) }),
      live && run.answer && /* @__PURE__ */ a2("section", { class: "card result writing", "aria-label": t("writing"), "aria-busy": "true", children: /* @__PURE__ */ a2("p", { class: "answer", children: run.answer }) }),
      live && run.question && /* @__PURE__ */ a2(QuestionCard, { run, question: run.question }, run.question.id)
    ] });
  }
  function news(run) {
    const step = run.steps?.at(-1);
    if (run.status === "running" && step?.record) return step.record;
    if (run.status === "running" && step) return step.scout ? t("scouting") : describeStep(step);
    return [headline(run), run.question?.text ?? run.answer ?? run.error?.message].filter(Boolean).join(". ");
  }
  function useFollow(run) {
    const ref = _2(null);
    const live = isLive(run);
    y2(() => {
      const scroller = ref.current?.closest(".scroller");
      if (!live) scroller?.scrollTo({ top: 0 });
      else if (run.question) scroller?.querySelector(".question")?.scrollIntoView();
      else if (!scroller?.querySelector("details[open], .each :focus"))
        scroller?.scrollTo({ top: scroller.scrollHeight });
    }, [live, run.steps?.length, run.steps?.at(-1)?.effect, run.question?.id, run.answer, run.hints?.length]);
    return ref;
  }

  // src/panel/view.tsx
  function View({ name, children }) {
    return /* @__PURE__ */ a2("main", { class: "scroller", children: [
      /* @__PURE__ */ a2("h1", { class: "spoken", children: t(`view_${name}`) }),
      children
    ] });
  }
  function Empty({ icon, text }) {
    return /* @__PURE__ */ a2("p", { class: "welcome empty", children: [
      /* @__PURE__ */ a2(Icon, { name: icon }),
      text
    ] });
  }

  // src/panel/history.tsx
  var pageSize = 50;
  function HistoryView({ board }) {
    const [opened, setOpened] = s2();
    const [limit, setLimit] = s2(pageSize);
    const [search, setSearch] = s2("");
    const attempt = useAttempt();
    const changes = [board.linked, limit, search, opened, ...board.runs.map(({ id, status }) => id + status)].join();
    const list = useLoaded(() => call(MethodHistoryList, { limit, search }), changes);
    if (opened) return /* @__PURE__ */ a2(PastRun, { run: opened, onClose: () => setOpened(void 0) });
    const open = (id) => board.runs.some((run) => run.id === id && isLive(run)) ? showRun(id) : setOpened(id);
    return /* @__PURE__ */ a2(View, { name: "history", children: [
      /* @__PURE__ */ a2(
        "input",
        {
          type: "search",
          "aria-label": t("search_history"),
          placeholder: t("search_history"),
          value: search,
          onInput: (event) => setSearch(event.currentTarget.value)
        }
      ),
      /* @__PURE__ */ a2(Problem, { error: list.error ?? attempt.error }),
      list.value?.length === 0 && /* @__PURE__ */ a2(Empty, { icon: "clock", text: search ? t("no_match", search) : t("no_history") }),
      !!list.value?.length && /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("ul", { class: "rows", children: list.value.map((run) => /* @__PURE__ */ a2("li", { children: /* @__PURE__ */ a2(
          Row,
          {
            text: run.task,
            detail: dotted(
              site(run.url),
              moment(run.started),
              count("steps", run.steps),
              duration(run.seconds),
              run.routine
            ),
            onClick: () => open(run.id),
            children: /* @__PURE__ */ a2(Mark, { status: run.status, named: true })
          }
        ) }, run.id)) }),
        /* @__PURE__ */ a2("div", { class: "spread", children: [
          !search && /* @__PURE__ */ a2(
            DeleteButton,
            {
              label: t("delete_all"),
              onDelete: () => attempt.run(() => call(MethodHistoryClear).then(list.reload))
            }
          ),
          list.value.length === limit && /* @__PURE__ */ a2(Button, { label: t("show_more"), look: "quiet", onClick: () => setLimit(limit + pageSize) })
        ] })
      ] })
    ] });
  }
  function PastRun({ run, onClose }) {
    const attempt = useAttempt();
    const { value, error } = useLoaded(() => call(MethodHistoryGet, { run }));
    const remove = () => attempt.run(() => call(MethodHistoryDelete, { run }).then(onClose));
    return /* @__PURE__ */ a2("main", { class: "scroller", children: [
      /* @__PURE__ */ a2("div", { class: "spread toolbar", children: [
        /* @__PURE__ */ a2(Button, { label: t("back"), icon: "back", look: "bare", focused: true, onClick: onClose }),
        /* @__PURE__ */ a2("div", { class: "buttons", children: [
          value && /* @__PURE__ */ a2(
            Button,
            {
              label: t("export"),
              icon: "download",
              look: "quiet",
              onClick: () => downloadJSON(`passo-${run}`, value)
            }
          ),
          /* @__PURE__ */ a2(DeleteButton, { label: t("delete"), onDelete: remove })
        ] })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: error ?? attempt.error }),
      value && /* @__PURE__ */ a2(RunView, { run: value })
    ] });
  }

  // src/panel/recorder.tsx
  function RecordButton() {
    const attempt = useAttempt();
    const start = async () => call(MethodRecordStart, { id: (await activeTab())?.id ?? 0 });
    return /* @__PURE__ */ a2("div", { class: "stack record", children: [
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2(Button, { label: t("record"), icon: "record", onClick: () => attempt.run(start) })
    ] });
  }
  function Recorder({ board }) {
    const attempt = useAttempt();
    const closed = board.recordingClosed;
    return /* @__PURE__ */ a2("main", { children: [
      /* @__PURE__ */ a2("div", { class: "scroller", children: [
        /* @__PURE__ */ a2("h1", { class: "card-title recording", children: [
          /* @__PURE__ */ a2(Icon, { name: "record" }),
          t(closed ? "recording_unsaved" : "status_recording")
        ] }),
        /* @__PURE__ */ a2("p", { class: "muted", children: t(closed ? "recording_closed" : "recording_detail") }),
        /* @__PURE__ */ a2("ol", { class: "numbered", "aria-live": "polite", children: board.recording.steps?.map((step, index) => /* @__PURE__ */ a2("li", { children: describeStep(step) }, index)) }),
        closed && /* @__PURE__ */ a2(Button, { label: t("record_here"), icon: "record", onClick: () => attempt.run(recordHere) })
      ] }),
      /* @__PURE__ */ a2("div", { class: "dock", children: [
        /* @__PURE__ */ a2(Problem, { error: attempt.error }),
        /* @__PURE__ */ a2(NameForm, { method: MethodRecordStop, children: /* @__PURE__ */ a2(DeleteButton, { label: t("discard"), onDelete: () => attempt.run(() => call(MethodRecordDrop)) }) })
      ] })
    ] });
  }

  // src/panel/values.tsx
  function Values({ params = [], values }) {
    return params.map(({ name, default: usual, file }) => /* @__PURE__ */ a2("label", { class: "labelled", children: [
      name.replaceAll("_", " "),
      /* @__PURE__ */ a2(
        "input",
        {
          name,
          autocomplete: "off",
          defaultValue: values?.[name] ?? usual,
          placeholder: file ? t("file_path") : void 0
        }
      )
    ] }, name));
  }

  // src/panel/schedule.tsx
  var repeats = ["never", "hourly", "daily", "weekdays", "weekly", "monthly", "custom"];
  function cronOf({ repeat, time, weekday, day, cron }) {
    const [hour, minute] = time.split(":").map(Number);
    const lines = {
      never: "",
      hourly: "0 * * * *",
      daily: `${minute} ${hour} * * *`,
      weekdays: `${minute} ${hour} * * 1-5`,
      weekly: `${minute} ${hour} * * ${weekday}`,
      monthly: `${minute} ${hour} ${day} * *`,
      custom: cron
    };
    return lines[repeat];
  }
  function planOf(cron = "") {
    const [, minute = "0", hour = "9"] = /^(\d+) (\d+) /.exec(cron) ?? [];
    const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
    const parts = {
      time,
      cron,
      weekday: / ([0-6])$/.exec(cron)?.[1] ?? "1",
      day: /^\S+ \S+ (\d+) /.exec(cron)?.[1] ?? "1"
    };
    return { ...parts, repeat: repeats.find((repeat) => cronOf({ ...parts, repeat }) === cron) ?? "custom" };
  }
  var weekdays = Array.from(
    { length: 7 },
    (_3, day) => new Date(2023, 0, 1 + day).toLocaleDateString(t("language"), { weekday: "long" })
  );
  function ScheduleForm({ routine, onChange }) {
    const attempt = useAttempt();
    const [plan, setPlan] = s2(planOf(routine.cron));
    const cron = cronOf(plan);
    const [edited, setEdited] = s2(false);
    const changed2 = edited || cron !== (routine.cron ?? "") || routine.schedule_error;
    const save = (values) => attempt.run(
      () => call(MethodRoutineSchedule, { name: routine.name, cron, values }).then(() => {
        setEdited(false);
        onChange();
      })
    );
    return /* @__PURE__ */ a2(Form, { class: "stack schedule", onSubmit: save, onInput: () => setEdited(true), children: [
      /* @__PURE__ */ a2("h2", { class: "section-title", children: t("schedule") }),
      /* @__PURE__ */ a2("div", { class: "buttons even", children: [
        /* @__PURE__ */ a2(
          "select",
          {
            "aria-label": t("schedule"),
            value: plan.repeat,
            onChange: (event) => setPlan({ ...plan, repeat: event.currentTarget.value }),
            children: repeats.map((repeat) => /* @__PURE__ */ a2("option", { value: repeat, children: t(`repeat_${repeat}`) }, repeat))
          }
        ),
        plan.repeat === "weekly" && /* @__PURE__ */ a2(
          "select",
          {
            "aria-label": t("weekday"),
            value: plan.weekday,
            onChange: (event) => setPlan({ ...plan, weekday: event.currentTarget.value }),
            children: weekdays.map((name, day) => /* @__PURE__ */ a2("option", { value: day, children: name }, name))
          }
        ),
        plan.repeat === "monthly" && /* @__PURE__ */ a2(
          "input",
          {
            type: "number",
            required: true,
            min: 1,
            max: 31,
            "aria-label": t("month_day"),
            value: plan.day,
            onInput: (event) => setPlan({ ...plan, day: event.currentTarget.value })
          }
        ),
        !["never", "hourly", "custom"].includes(plan.repeat) && /* @__PURE__ */ a2(
          "input",
          {
            type: "time",
            required: true,
            "aria-label": t("time"),
            value: plan.time,
            onInput: (event) => setPlan({ ...plan, time: event.currentTarget.value })
          }
        ),
        plan.repeat === "custom" && /* @__PURE__ */ a2(
          "input",
          {
            required: true,
            "aria-label": t("repeat_custom"),
            placeholder: "30 9 * * 1-5",
            value: plan.cron,
            onInput: (event) => setPlan({ ...plan, cron: event.currentTarget.value })
          }
        )
      ] }),
      plan.repeat !== "never" && /* @__PURE__ */ a2(Values, { params: routine.params, values: routine.values }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      changed2 && /* @__PURE__ */ a2(Button, { label: t("save_schedule") }),
      /* @__PURE__ */ a2("p", { class: "meta", role: "status", children: !changed2 && routine.next && t("scheduled", moment(routine.next)) })
    ] });
  }

  // src/panel/unclear.tsx
  function UnclearSteps({ routine: { name, unclear = [], cron }, onApproved, onDeclined }) {
    const attempt = useAttempt();
    const armed = useArmed();
    const card = _2(null);
    y2(() => {
      card.current?.scrollIntoView({ block: "nearest" });
    }, [cron]);
    const approve = () => attempt.run(() => call(MethodRoutineApprove, { name }).then(onApproved));
    return /* @__PURE__ */ a2("section", { ref: card, class: "card question unclear", children: [
      /* @__PURE__ */ a2("h2", { class: "card-title", children: t("unclear") }),
      /* @__PURE__ */ a2("ul", { class: "inset bulleted", children: unclear.map((step, index) => /* @__PURE__ */ a2("li", { children: step }, index)) }),
      /* @__PURE__ */ a2("p", { class: "meta", children: t(cron ? "unclear_scheduled" : "unclear_detail") }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        /* @__PURE__ */ a2(Button, { label: t("approve_always"), look: "primary", disabled: !armed, onClick: approve }),
        /* @__PURE__ */ a2(Button, { label: t("ask_each_time"), onClick: onDeclined })
      ] })
    ] });
  }

  // src/panel/watches.tsx
  function Watches({ board }) {
    const attempt = useAttempt();
    const changes = [board.linked, ...board.runs.map(({ id, status }) => id + status)].join();
    const { value = [], error, reload } = useLoaded(() => call(MethodWatchesList), changes);
    const remove = (id = "") => attempt.run(() => call(MethodWatchesDelete, { id }).finally(reload));
    if (!value.length) return board.linked ? /* @__PURE__ */ a2(Problem, { error }) : null;
    return /* @__PURE__ */ a2("section", { class: "card watches", children: [
      /* @__PURE__ */ a2("h2", { class: "card-title", children: t("watches") }),
      /* @__PURE__ */ a2("ul", { class: "stack", children: value.map(({ id, task = "", url, checked, seen, error: error2 }) => /* @__PURE__ */ a2("li", { class: "spread", children: [
        /* @__PURE__ */ a2("div", { class: "lines", children: [
          task,
          error2 ? /* @__PURE__ */ a2(ErrorLine, { error: error2 }) : /* @__PURE__ */ a2("span", { class: "meta", children: seen }),
          /* @__PURE__ */ a2("span", { class: "meta", children: dotted(site(url), checked && t("checked", moment(checked))) })
        ] }),
        /* @__PURE__ */ a2(Button, { label: t("remove", task), icon: "cross", look: "bare", onClick: () => remove(id) })
      ] }, id)) }),
      /* @__PURE__ */ a2("p", { class: "meta", children: t("watches_detail") }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error })
    ] });
  }

  // src/panel/routines.tsx
  function RoutinesView({ board }) {
    const list = useLoaded(
      () => call(MethodRoutineList),
      [board.linked, board.routine, board.recording.tab].join()
    );
    if (board.recording.tab) return /* @__PURE__ */ a2(Recorder, { board });
    const opened = list.value?.find(({ name }) => name === board.routine);
    if (opened)
      return /* @__PURE__ */ a2(RoutinePage, { routine: opened, values: board.values, onChange: list.reload }, opened.name + opened.steps);
    return /* @__PURE__ */ a2(View, { name: "routines", children: [
      /* @__PURE__ */ a2(Problem, { error: list.error }),
      list.value?.length === 0 && /* @__PURE__ */ a2(Empty, { icon: "bookmark", text: t("no_routines") }),
      !!list.value?.length && /* @__PURE__ */ a2("ul", { class: "rows", children: list.value.map(({ name, url, steps = [], next, error, schedule_error }) => /* @__PURE__ */ a2("li", { children: /* @__PURE__ */ a2(
        Row,
        {
          text: name,
          detail: (error ?? schedule_error)?.message ?? (next ? t("next_time", moment(next)) : dotted(site(url), count("steps", steps.length))),
          onClick: () => showRoutine(name),
          children: /* @__PURE__ */ a2(Icon, { name: error || schedule_error ? "alert" : next ? "clock" : "bookmark" })
        }
      ) }, name)) }),
      /* @__PURE__ */ a2(Watches, { board }),
      list.value && /* @__PURE__ */ a2(RecordButton, {})
    ] });
  }
  function RoutinePage({ routine, values, onChange }) {
    const attempt = useAttempt();
    const { name, task, url, params, steps = [], error } = routine;
    const [declined, setDeclined] = s2(false);
    const scheduled = () => {
      setDeclined(false);
      onChange();
    };
    const close = () => showRoutine(null);
    const remove = () => attempt.run(() => call(MethodRoutineDelete, { name }).then(close));
    return /* @__PURE__ */ a2("main", { class: "scroller", children: [
      /* @__PURE__ */ a2("div", { class: "spread toolbar", children: [
        /* @__PURE__ */ a2(Button, { label: t("back"), icon: "back", look: "bare", focused: true, onClick: close }),
        /* @__PURE__ */ a2(DeleteButton, { label: t("delete"), onDelete: remove })
      ] }),
      /* @__PURE__ */ a2("header", { children: [
        /* @__PURE__ */ a2("h1", { class: "task-title", children: name }),
        /* @__PURE__ */ a2("p", { class: "meta", children: dotted(site(url), task) })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: error ?? attempt.error ?? routine.schedule_error }),
      !error && /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2(Form, { class: "card", onSubmit: (typed) => attempt.run(() => startRoutine(routine, typed)), children: [
          /* @__PURE__ */ a2(Values, { params, values }),
          /* @__PURE__ */ a2(Button, { label: t("run_routine"), icon: "play", look: "primary" })
        ] }),
        !!routine.unclear?.length && !declined && /* @__PURE__ */ a2(UnclearSteps, { routine, onApproved: onChange, onDeclined: () => setDeclined(true) }),
        /* @__PURE__ */ a2("section", { class: "stack", children: [
          /* @__PURE__ */ a2("h2", { class: "section-title", children: t("steps") }),
          /* @__PURE__ */ a2("ol", { class: "numbered", children: steps.map((step, index) => /* @__PURE__ */ a2("li", { children: step }, index)) })
        ] }),
        /* @__PURE__ */ a2(ScheduleForm, { routine, onChange: scheduled })
      ] }),
      /* @__PURE__ */ a2("p", { class: "meta", children: t("routine_file", routine.path) })
    ] });
  }

  // src/panel/setting.tsx
  var views = ["auto", "narrow", "wide"];
  function Setting({ name, value, fixed, onValue }) {
    const shared = { name, disabled: fixed, "aria-describedby": `${name}-help` };
    const title = t(`setting_${name}`);
    return /* @__PURE__ */ a2("div", { children: [
      typeof value === "boolean" ? /* @__PURE__ */ a2("label", { class: "switch", children: [
        /* @__PURE__ */ a2(
          "input",
          {
            ...shared,
            type: "checkbox",
            checked: value,
            onChange: (event) => onValue(event.currentTarget.checked)
          }
        ),
        title
      ] }) : name === "view" ? /* @__PURE__ */ a2("label", { class: "labelled", children: [
        title,
        /* @__PURE__ */ a2("select", { ...shared, value, onChange: (event) => onValue(event.currentTarget.value), children: views.map((view) => /* @__PURE__ */ a2("option", { value: view, children: t(`width_${view}`) }, view)) })
      ] }) : typeof value === "number" ? /* @__PURE__ */ a2("label", { class: "labelled", children: [
        title,
        /* @__PURE__ */ a2(
          "input",
          {
            ...shared,
            type: "number",
            required: true,
            min: 0,
            value: Number.isNaN(value) ? "" : value,
            onInput: (event) => onValue(event.currentTarget.valueAsNumber)
          }
        )
      ] }) : /* @__PURE__ */ a2("label", { class: "labelled", children: [
        title,
        /* @__PURE__ */ a2(
          "input",
          {
            ...shared,
            type: "text",
            list: "models",
            required: true,
            spellcheck: false,
            value,
            onInput: (event) => onValue(event.currentTarget.value.trim())
          }
        )
      ] }),
      /* @__PURE__ */ a2("p", { id: `${name}-help`, class: "meta", children: t(fixed ? "setting_fixed" : `help_${name}`) })
    ] });
  }

  // src/panel/setup.tsx
  var recheckMs = 3e3;
  function useReadiness(board) {
    const lastError = board.refusal ?? board.runs.at(-1)?.error;
    const readiness = useLoaded(
      () => call(MethodStatus),
      [board.linked, board.starting, board.pull?.over, lastError?.code, board.runs.some(isLive)].join()
    );
    const waiting = isUnready(readiness);
    y2(() => {
      const timer = waiting ? setTimeout(readiness.reload, recheckMs) : void 0;
      return () => clearTimeout(timer);
    }, [waiting, readiness.value, readiness.error]);
    return readiness;
  }
  function isUnready({ value, error }) {
    return Boolean(error ?? value?.fault ?? value?.missing?.length);
  }
  function Setup({ board, readiness }) {
    if (!isUnready(readiness)) return null;
    const { value, error } = readiness;
    const stage = !value ? 0 : value.fault ? 1 : 2;
    return /* @__PURE__ */ a2("section", { class: "card setup", "aria-labelledby": "setup-title", children: [
      /* @__PURE__ */ a2("h2", { id: "setup-title", class: "card-title", children: t("setup") }),
      /* @__PURE__ */ a2("ol", { "aria-live": "polite", children: [
        /* @__PURE__ */ a2(Need, { index: 0, stage, title: "need_host", children: error?.code === "no_host" ? /* @__PURE__ */ a2(Command, { why: t("get_host"), command: "passo setup" }) : error && /* @__PURE__ */ a2(ErrorLine, { error }) }),
        /* @__PURE__ */ a2(Need, { index: 1, stage, title: "need_server", children: [
          value?.fault && /* @__PURE__ */ a2(ErrorLine, { error: value.fault }),
          value?.fault?.remedy?.includes("`ollama serve`") && /* @__PURE__ */ a2("a", { href: "https://ollama.com/download", target: "_blank", rel: "noreferrer", children: t("get_ollama") })
        ] }),
        /* @__PURE__ */ a2(Need, { index: 2, stage, title: "need_models", children: value && /* @__PURE__ */ a2(Models, { readiness: value, pull: board.pull, onChange: readiness.reload }) })
      ] })
    ] });
  }
  function Need({
    index,
    stage,
    title,
    children
  }) {
    const met = index < stage;
    return /* @__PURE__ */ a2("li", { class: "step", "aria-current": index === stage && "step", children: [
      /* @__PURE__ */ a2("span", { class: `mark ${met ? "done" : index === stage ? "waiting" : ""}`, children: [
        met ? /* @__PURE__ */ a2(Icon, { name: "check" }) : index + 1,
        met && /* @__PURE__ */ a2("span", { class: "spoken", children: t("need_met") })
      ] }),
      /* @__PURE__ */ a2("div", { class: "stack", children: [
        /* @__PURE__ */ a2("p", { class: index === stage ? "step-action" : "muted", children: t(title) }),
        index === stage && children
      ] })
    ] });
  }
  function Command({ why, command }) {
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("p", { children: why }),
      /* @__PURE__ */ a2("p", { class: "command spread", children: [
        command,
        /* @__PURE__ */ a2(CopyButton, { text: command, look: "bare" })
      ] })
    ] });
  }
  function Models({ readiness, pull, onChange }) {
    const attempt = useAttempt();
    if (pull && !pull.over) return /* @__PURE__ */ a2(Progress, { pull });
    const { settings, missing = [], memory = 0, suggestions = [], fixed = [] } = readiness;
    const choose = ({ planner, executor }) => attempt.run(() => call(MethodSettingsSet, { planner, executor }).then(onChange));
    const canChoose = suggestions.length > 0 && !fixed.includes("planner") && missing.includes(settings.planner);
    return /* @__PURE__ */ a2($, { children: [
      canChoose && /* @__PURE__ */ a2("fieldset", { class: "choices", children: [
        /* @__PURE__ */ a2("legend", { children: t("models_that_fit", String(Math.round(memory / 2 ** 30))) }),
        suggestions.map((pair, index) => /* @__PURE__ */ a2("label", { class: "choice", children: [
          /* @__PURE__ */ a2(
            "input",
            {
              type: "radio",
              name: "models",
              checked: pair.planner === settings.planner && pair.executor === settings.executor,
              onChange: () => choose(pair)
            }
          ),
          /* @__PURE__ */ a2("span", { children: [
            [.../* @__PURE__ */ new Set([pair.planner, pair.executor])].join(" + "),
            /* @__PURE__ */ a2("span", { class: "meta", children: index ? size(pair.size) : t("suggested", size(pair.size)) })
          ] })
        ] }, `${pair.planner} ${pair.executor}`))
      ] }),
      /* @__PURE__ */ a2("p", { children: t("models_missing", new Intl.ListFormat(t("language")).format(missing)) }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error ?? pull?.error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: /* @__PURE__ */ a2(
        Button,
        {
          label: t("download"),
          icon: "download",
          look: "primary",
          onClick: () => attempt.run(() => call(MethodPullStart))
        }
      ) })
    ] });
  }
  function Progress({ pull: { model, done, total } }) {
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("label", { class: "labelled", children: [
        t("downloading", model),
        /* @__PURE__ */ a2("progress", { max: total || 1, value: done })
      ] }),
      /* @__PURE__ */ a2("div", { class: "spread", "aria-live": "off", children: [
        /* @__PURE__ */ a2("span", { class: "meta", children: total ? t("part_of", size(done), size(total)) : t("starting") }),
        /* @__PURE__ */ a2(Button, { label: t("cancel"), look: "quiet", onClick: () => call(MethodPullStop) })
      ] })
    ] });
  }

  // src/panel/shortcut.tsx
  function Shortcut() {
    const { value, reload } = useLoaded(() => chrome.commands.getAll());
    if (!value) return null;
    const keys = value.find(({ name }) => name === "_execute_action")?.shortcut;
    const change = async () => {
      await chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
      addEventListener("focus", reload, { once: true });
    };
    return /* @__PURE__ */ a2("p", { class: "meta shortcut", children: [
      keys ? t("shortcut", keys) : t("no_shortcut"),
      " ",
      /* @__PURE__ */ a2("button", { type: "button", class: "link", onClick: change, children: t(keys ? "change_shortcut" : "set_shortcut") })
    ] });
  }

  // src/panel/settings.tsx
  function SettingsView({ board, readiness }) {
    const stored = useLoaded(() => call(MethodSettingsGet), readiness.value ?? readiness.error);
    const saved = () => {
      stored.reload();
      readiness.reload();
    };
    return /* @__PURE__ */ a2(View, { name: "settings", children: [
      /* @__PURE__ */ a2(Setup, { board, readiness }),
      stored.value && /* @__PURE__ */ a2($, { children: [
        stored.value.crowded && /* @__PURE__ */ a2("p", { class: "notice", children: t("crowded", stored.value.settings.planner) }),
        /* @__PURE__ */ a2(SettingsForm, { stored: stored.value, onSaved: saved }),
        /* @__PURE__ */ a2("datalist", { id: "models", children: readiness.value?.installed?.map((model) => /* @__PURE__ */ a2("option", { value: model }, model)) }),
        /* @__PURE__ */ a2(Atlas, {})
      ] }),
      /* @__PURE__ */ a2(Shortcut, {}),
      /* @__PURE__ */ a2("p", { class: "meta", children: [
        "Passo ",
        chrome.runtime.getManifest().version
      ] })
    ] });
  }
  function SettingsForm({ stored: { settings, fixed = [] }, onSaved }) {
    const attempt = useAttempt();
    const [edits, setEdits] = s2({});
    const [saved, setSaved] = s2(false);
    const names = Object.keys(settings);
    const known = _2(settings);
    y2(() => {
      const changed2 = names.filter((name) => settings[name] !== known.current[name]);
      known.current = settings;
      setEdits((all) => Object.fromEntries(Object.entries(all).filter(([name]) => !changed2.includes(name))));
    }, [settings]);
    const save = async () => {
      await call(MethodSettingsSet, edits);
      setSaved(true);
      onSaved();
    };
    return /* @__PURE__ */ a2(Form, { class: "settings", onSubmit: () => attempt.run(save), children: [
      names.map((name) => /* @__PURE__ */ a2(
        Setting,
        {
          name,
          value: edits[name] ?? settings[name],
          fixed: fixed.includes(name),
          onValue: (value) => {
            setEdits({ ...edits, [name]: value });
            setSaved(false);
          }
        },
        name
      )),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "spread", children: [
        /* @__PURE__ */ a2(Button, { label: t("save"), look: "primary" }),
        /* @__PURE__ */ a2("span", { class: "muted", role: "status", children: saved && t("settings_saved") })
      ] })
    ] });
  }
  function Atlas() {
    const attempt = useAttempt();
    const [erased, setErased] = s2(false);
    const erase = () => attempt.run(() => call(MethodAtlasClear).then(() => setErased(true)));
    return /* @__PURE__ */ a2("section", { class: "card atlas", children: [
      /* @__PURE__ */ a2("p", { class: "meta", role: "status", children: t(erased ? "atlas_erased" : "atlas_detail") }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: /* @__PURE__ */ a2(DeleteButton, { label: t("atlas_erase"), onDelete: erase }) })
    ] });
  }

  // src/panel/approvals.tsx
  function Approvals() {
    const attempt = useAttempt();
    const { value, error, reload } = useLoaded(() => call(MethodApprovalsList));
    const forget = (approval) => attempt.run(() => call(MethodApprovalsForget, approval).then(reload));
    return /* @__PURE__ */ a2("section", { class: "card approvals", children: [
      /* @__PURE__ */ a2("h2", { class: "card-title", children: t("approvals") }),
      value?.length ? /* @__PURE__ */ a2("ul", { class: "stack", children: value.map((approval) => /* @__PURE__ */ a2("li", { class: "spread", children: [
        /* @__PURE__ */ a2("span", { class: "lines", children: [
          dotted(approval.text || approval.role, approval.with),
          /* @__PURE__ */ a2("span", { class: "meta", children: dotted(approval.site + (approval.page ?? ""), approval.under, approval.role) })
        ] }),
        /* @__PURE__ */ a2(
          Button,
          {
            label: t("remove", dotted(approval.text, approval.site)),
            icon: "cross",
            look: "bare",
            onClick: () => forget(approval)
          }
        )
      ] }, JSON.stringify(approval))) }) : !error && /* @__PURE__ */ a2("p", { class: "meta", children: t("no_approvals") }),
      /* @__PURE__ */ a2(Problem, { error: error ?? attempt.error })
    ] });
  }

  // src/panel/sites.tsx
  function SitesView({ board }) {
    const { value, error, reload } = useLoaded(() => call(MethodSitesList), board.linked);
    return /* @__PURE__ */ a2(View, { name: "sites", children: [
      /* @__PURE__ */ a2(Problem, { error }),
      value && /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("p", { class: "muted", children: t("sites_detail") }),
        /* @__PURE__ */ a2(SiteList, { rule: "allow", sites: value.allow, onChange: reload }),
        /* @__PURE__ */ a2(SiteList, { rule: "deny", sites: value.deny, onChange: reload }),
        /* @__PURE__ */ a2(Approvals, {})
      ] })
    ] });
  }
  function SiteList({ rule, sites = [], onChange }) {
    const attempt = useAttempt();
    const set = (change) => call(MethodSitesSet, change).then(onChange);
    const add = ({ site: site2 = "" }, form) => attempt.run(() => set({ site: site2, rule }).then(() => form.reset()));
    return /* @__PURE__ */ a2("section", { class: `card sites ${rule}`, children: [
      /* @__PURE__ */ a2("h2", { class: "card-title", children: t(`sites_${rule}`) }),
      sites.length > 0 && /* @__PURE__ */ a2("ul", { children: sites.map((site2) => /* @__PURE__ */ a2("li", { class: "spread", children: [
        site2,
        /* @__PURE__ */ a2(
          Button,
          {
            label: t("remove", site2),
            icon: "cross",
            look: "bare",
            onClick: () => attempt.run(() => set({ site: site2, rule: "ask" }))
          }
        )
      ] }, site2)) }),
      /* @__PURE__ */ a2(Form, { class: "spread", onSubmit: add, children: [
        /* @__PURE__ */ a2("input", { name: "site", required: true, spellcheck: false, "aria-label": t(`sites_${rule}`), placeholder: "example.com" }),
        /* @__PURE__ */ a2(Button, { label: t("add") })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error })
    ] });
  }

  // src/panel/standing.tsx
  function StandingView({ board }) {
    const { value, error, reload } = useLoaded(() => call(MethodStandingList), board.linked);
    const attempt = useAttempt();
    const [editing, setEditing] = s2();
    const change = (wanted) => call(MethodStandingSet, wanted).then(() => setEditing(void 0)).finally(reload);
    return /* @__PURE__ */ a2(View, { name: "standing", children: [
      /* @__PURE__ */ a2("p", { class: "muted", children: t("standing_detail") }),
      /* @__PURE__ */ a2(Problem, { error: error ?? attempt.error }),
      !!value?.length && /* @__PURE__ */ a2("ul", { class: "stack instructions", children: value.map((one) => /* @__PURE__ */ a2("li", { class: "spread", children: [
        /* @__PURE__ */ a2("span", { class: "lines", children: [
          one.text,
          /* @__PURE__ */ a2("span", { class: "meta", children: one.site ?? t("all_sites") })
        ] }),
        /* @__PURE__ */ a2(Button, { label: t("edit", one.text), icon: "pencil", look: "bare", onClick: () => setEditing(one) }),
        /* @__PURE__ */ a2(
          Button,
          {
            label: t("remove", one.text),
            icon: "cross",
            look: "bare",
            onClick: () => attempt.run(() => change({ old: one }))
          }
        )
      ] }, `${one.site} ${one.text}`)) }),
      value && /* @__PURE__ */ a2(
        InstructionForm,
        {
          old: editing,
          onChange: change,
          onCancel: () => setEditing(void 0)
        },
        JSON.stringify(editing)
      )
    ] });
  }
  function InstructionForm({ old, onChange, onCancel }) {
    const attempt = useAttempt();
    const [where, setWhere] = s2(old?.site ?? "");
    const save = ({ text = "" }, form) => attempt.run(async () => {
      await onChange({ old, new: { text, site: where } });
      form.reset();
      setWhere("");
    });
    const here = async () => {
      const url = (await activeTab())?.url;
      if (url?.startsWith("http")) setWhere(site(url));
    };
    return /* @__PURE__ */ a2(Form, { class: "card", onSubmit: save, children: [
      /* @__PURE__ */ a2("label", { class: "labelled", children: [
        t("instruction"),
        /* @__PURE__ */ a2(
          "textarea",
          {
            ref: old && focusOnce,
            name: "text",
            required: true,
            placeholder: t("instruction_example"),
            defaultValue: old?.text
          }
        )
      ] }),
      /* @__PURE__ */ a2("div", { class: "spread ends", children: [
        /* @__PURE__ */ a2("label", { class: "labelled", children: [
          t("fact_site"),
          /* @__PURE__ */ a2(
            "input",
            {
              name: "site",
              spellcheck: false,
              placeholder: t("all_sites"),
              value: where,
              onInput: (event) => setWhere(event.currentTarget.value)
            }
          )
        ] }),
        /* @__PURE__ */ a2(Button, { label: t("this_site"), onClick: here })
      ] }),
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "buttons", children: [
        /* @__PURE__ */ a2(Button, { label: t(old ? "save" : "add"), look: "primary" }),
        old && /* @__PURE__ */ a2(Button, { label: t("cancel"), onClick: onCancel })
      ] })
    ] });
  }
  function focusOnce(field) {
    field?.focus();
  }

  // src/ui/field.tsx
  var warmEveryMs = 6e4;
  var warmed = 0;
  function warm() {
    if (Date.now() - warmed < warmEveryMs) return;
    warmed = Date.now();
    call(MethodWarm).catch(() => {
    });
  }
  function TaskField({ kind, text, note, children, onText, onSubmit }) {
    const attempt = useAttempt();
    const field = _2(null);
    d2(() => field.current?.focus(), []);
    d2(attempt.forget, [kind]);
    const submit = async () => {
      const task = field.current?.value.trim();
      if (!task) throw new Failure("usage", t(kind === "hint" ? "empty_hint" : "empty_task"));
      if ([...task].length > MaxTask) throw new Failure("usage", t("long_task", String(MaxTask)));
      await onSubmit(task);
    };
    const action = t(kind === "hint" ? "send_hint" : "run_task");
    return /* @__PURE__ */ a2(Form, { class: "task-form", onSubmit: () => attempt.run(submit), children: [
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("p", { class: note ? "meta" : "spoken", role: "status", children: note }),
      /* @__PURE__ */ a2("div", { class: "task-field", children: [
        /* @__PURE__ */ a2(
          "textarea",
          {
            ref: field,
            rows: 1,
            "aria-label": t(`field_${kind}`),
            placeholder: t(`field_${kind}`),
            value: text,
            onInput: (event) => {
              onText(event.currentTarget.value);
              attempt.forget();
              warm();
            },
            onKeyDown: (event) => {
              if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }
          }
        ),
        children,
        /* @__PURE__ */ a2("button", { type: "submit", class: "button primary send", "aria-label": action, title: action, children: /* @__PURE__ */ a2(Icon, { name: "send" }) })
      ] })
    ] });
  }

  // src/panel/attach.ts
  var partBytes = 3 << 18;
  function base64(piece) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(piece);
    });
  }
  async function attach(file) {
    if (file.size > MaxAttachment) throw new Failure("usage", t("file_large", file.name, size(MaxAttachment)));
    let copy;
    do {
      const from = copy?.size ?? 0;
      const data = await base64(file.slice(from, from + partBytes)).catch(() => {
        throw new Failure("usage", t("file_unreadable", file.name));
      });
      copy = await call(MethodFileAttach, { id: copy?.id, name: file.name, data });
    } while (copy.size < file.size);
    return copy;
  }

  // src/panel/pointing.tsx
  async function openTabs() {
    const [tabs, active] = await Promise.all([chrome.tabs.query({ url: ["http://*/*", "https://*/*"] }), activeTab()]);
    return tabs.flatMap(
      ({ id, title, url = "" }) => id ? { id, title: title || url, url, working: id === active?.id } : []
    );
  }
  function usePointing({ pointed }) {
    const { value: open = [], reload } = useLoaded(openTabs);
    y2(() => {
      const events = [chrome.tabs.onUpdated, chrome.tabs.onRemoved, chrome.tabs.onActivated];
      for (const event of events) event.addListener(reload);
      return () => {
        for (const event of events) event.removeListener(reload);
      };
    }, []);
    const chosen = open.filter(({ id, url }) => pointed[id] === site(url));
    return {
      tabs: open.filter((tab) => !tab.working || chosen.includes(tab)),
      chosen,
      set: ({ id, url }, on) => point(id, on ? site(url) : "")
    };
  }
  function TabPicker({ pointing: { tabs, chosen, set } }) {
    return /* @__PURE__ */ a2("fieldset", { class: "choices tab-picker", children: [
      /* @__PURE__ */ a2("legend", { class: "meta", children: t(tabs.length ? "pointed_tabs" : "no_other_tabs") }),
      tabs.map((tab) => /* @__PURE__ */ a2("label", { class: "choice", children: [
        /* @__PURE__ */ a2(
          "input",
          {
            type: "checkbox",
            checked: chosen.includes(tab),
            onChange: (event) => set(tab, event.currentTarget.checked)
          }
        ),
        /* @__PURE__ */ a2("span", { class: "lines", children: [
          /* @__PURE__ */ a2("span", { class: "clip", children: tab.title }),
          /* @__PURE__ */ a2("span", { class: "meta clip", children: site(tab.url) })
        ] })
      ] }, tab.id))
    ] });
  }

  // src/panel/extras.tsx
  function useExtras(board) {
    const pointing = usePointing(board);
    const [picking, setPicking] = s2(false);
    const chooser = _2(null);
    const attempt = useAttempt();
    const arriving = _2(void 0);
    const copy = async (files) => {
      let { attached } = board;
      for (const file of files) {
        const added = await attach(file);
        const namesake = attached.find(({ path }) => fileName(path) === file.name);
        if (namesake) await call(MethodFileDetach, namesake);
        attached = [...attached.filter((other) => other !== namesake), added];
        await go({ attached });
      }
      return attached;
    };
    const add = (input) => {
      const files = [...input.files ?? []];
      input.value = "";
      return attempt.run(() => {
        arriving.current = copy(files).finally(() => {
          arriving.current = void 0;
        });
        return arriving.current;
      });
    };
    const remove = (file) => attempt.run(async () => {
      await go({ attached: board.attached.filter((other) => other !== file) });
      await call(MethodFileDetach, file);
    });
    const chips = [
      ...(picking ? [] : pointing.chosen).map((tab) => /* @__PURE__ */ a2(Chip, { icon: "tabs", name: tab.title, onRemove: () => pointing.set(tab, false) }, tab.id)),
      ...board.attached.map((file) => /* @__PURE__ */ a2(Chip, { icon: "clip", name: fileName(file.path), onRemove: () => remove(file) }, file.id))
    ];
    return {
      chosen: /* @__PURE__ */ a2($, { children: [
        picking && /* @__PURE__ */ a2(TabPicker, { pointing }),
        chips.length > 0 && /* @__PURE__ */ a2("ul", { class: "buttons chips", "aria-label": t("extras"), children: chips }),
        /* @__PURE__ */ a2("p", { class: attempt.busy ? "meta" : "spoken", "aria-live": "polite", children: attempt.busy && arriving.current && t("attaching") }),
        /* @__PURE__ */ a2(Problem, { error: attempt.error })
      ] }),
      buttons: /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("input", { ref: chooser, type: "file", multiple: true, hidden: true, onChange: (event) => add(event.currentTarget) }),
        /* @__PURE__ */ a2(Button, { label: t("attach"), icon: "clip", look: "bare", onClick: () => attempt.busy || chooser.current?.click() }),
        /* @__PURE__ */ a2(
          Button,
          {
            label: t("point_at_tabs"),
            icon: "tabs",
            look: "bare",
            expanded: picking,
            onClick: () => setPicking(!picking)
          }
        )
      ] }),
      async take() {
        setPicking(false);
        return {
          files: (await arriving.current ?? board.attached).map(({ path }) => path),
          tabs: pointing.chosen.flatMap(({ id, working }) => working ? [] : id)
        };
      }
    };
  }
  function Chip({ icon, name, onRemove }) {
    const remove = () => {
      document.querySelector(".dock textarea")?.focus();
      onRemove();
    };
    return /* @__PURE__ */ a2("li", { children: [
      /* @__PURE__ */ a2(Icon, { name: icon }),
      /* @__PURE__ */ a2("span", { class: "clip", children: name }),
      /* @__PURE__ */ a2(Button, { label: t("remove", name), icon: "cross", look: "bare", onClick: remove })
    ] });
  }

  // src/panel/composer.tsx
  var graceMs = 1500;
  function Composer({ run, board }) {
    const { offer } = board;
    const [text, setText] = useDraft("panel-draft");
    const [meantFor, setMeantFor] = useDraft("panel-draft-run");
    const extras = useExtras(board);
    const steering = useSteering(run);
    const write = (next, to = "") => {
      setText(next);
      setMeantFor(next && to);
    };
    y2(() => {
      if (offer === null) return;
      write(offer);
      void go({ offer: null });
    }, [offer]);
    d2(() => {
      if (document.activeElement === document.body) document.querySelector(".dock textarea")?.focus();
    }, [run?.status]);
    const start = async (task) => {
      const chosen = await extras.take();
      write("");
      await startTask({ text: task, follows: run?.id, ...chosen });
    };
    if (!run || !(steering || meantFor === run.id)) {
      return /* @__PURE__ */ a2($, { children: [
        extras.chosen,
        /* @__PURE__ */ a2(TaskField, { kind: run ? "follow_up" : "task", text, onText: write, onSubmit: start, children: extras.buttons }, "field")
      ] });
    }
    const hint = async (advice) => {
      setMeantFor(run.id);
      if (!isLive(run)) return;
      try {
        await call(MethodRunHint, { run: run.id, text: advice });
      } catch (fault) {
        if (fault instanceof Failure && fault.data.code === "stale") return;
        throw fault;
      }
      write("");
    };
    return /* @__PURE__ */ a2($, { children: [
      !isLive(run) && text.trim() && /* @__PURE__ */ a2("div", { class: "notice stack late-hint", children: [
        /* @__PURE__ */ a2("p", { role: "alert", children: t("late_hint") }),
        /* @__PURE__ */ a2("div", { class: "buttons", children: [
          /* @__PURE__ */ a2(Button, { label: t("run_as_task"), onClick: () => start(text.trim()) }),
          /* @__PURE__ */ a2(Button, { label: t("discard"), look: "quiet", onClick: () => write("") })
        ] })
      ] }),
      /* @__PURE__ */ a2(
        TaskField,
        {
          kind: "hint",
          text,
          note: isLive(run) && !text && run.hints?.at(-1) && !run.hints.at(-1)?.used ? t("hint_sent") : "",
          onText: (next) => write(next, run.id),
          onSubmit: hint
        },
        "field"
      )
    ] });
  }
  function useSteering(run) {
    const live = run !== void 0 && isLive(run);
    const seenLive = _2(void 0);
    if (live) seenLive.current = run.id;
    const over = useHeld(!live, graceMs);
    return run !== void 0 && seenLive.current === run.id && !over;
  }

  // src/panel/task.tsx
  var setupCodes = ["no_server", "no_model"];
  function TaskView({ board, readiness }) {
    const run = board.starting === null ? board.runs.find(({ id }) => id === board.shown) : void 0;
    return /* @__PURE__ */ a2("main", { children: [
      /* @__PURE__ */ a2("div", { class: "scroller", children: [
        board.runs.filter((other) => other !== run && isLive(other) && other.task !== board.starting).map((other) => /* @__PURE__ */ a2(Row, { text: other.task, onClick: () => showRun(other.id), children: /* @__PURE__ */ a2(Mark, { status: other.status, named: true }) }, other.id)),
        run ? /* @__PURE__ */ a2(RunView, { run }, run.id) : /* @__PURE__ */ a2(Idle, { board, readiness }),
        run?.error && setupCodes.includes(run.error.code) && /* @__PURE__ */ a2(Setup, { board, readiness })
      ] }),
      /* @__PURE__ */ a2("div", { class: "dock", children: [
        /* @__PURE__ */ a2(Problem, { error: board.refusal }),
        run && (isLive(run) ? /* @__PURE__ */ a2(Controls, { run }, run.id) : /* @__PURE__ */ a2(FollowsNote, {})),
        /* @__PURE__ */ a2(Composer, { run, board })
      ] })
    ] });
  }
  function Idle({ board, readiness }) {
    if (board.starting !== null) {
      return /* @__PURE__ */ a2("header", { children: [
        /* @__PURE__ */ a2(TaskTitle, { text: board.starting }),
        /* @__PURE__ */ a2("p", { class: "meta", children: t("starting") })
      ] });
    }
    return /* @__PURE__ */ a2("div", { class: "idle-view", children: [
      /* @__PURE__ */ a2("div", { class: isUnready(readiness) ? "welcome brief" : "welcome", children: [
        /* @__PURE__ */ a2("img", { src: "icons/passo.svg", alt: "" }),
        /* @__PURE__ */ a2("h1", { children: t("welcome") }),
        !isUnready(readiness) && /* @__PURE__ */ a2("p", { class: "muted", children: t("welcome_detail") }),
        !isUnready(readiness) && /* @__PURE__ */ a2(Shortcut, {})
      ] }),
      /* @__PURE__ */ a2(Setup, { board, readiness }),
      readiness.value?.crowded && /* @__PURE__ */ a2("p", { class: "notice", children: t("crowded", readiness.value.settings.planner) })
    ] });
  }
  function Controls({ run }) {
    const attempt = useAttempt();
    const paused = run.status === "paused";
    const pause = () => attempt.run(() => call(MethodRunPause, { run: run.id, paused: !paused }));
    const stop = () => attempt.run(() => call(MethodRunStop, { run: run.id }));
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2(Problem, { error: attempt.error }),
      /* @__PURE__ */ a2("div", { class: "buttons even", children: [
        run.status !== "waiting" && /* @__PURE__ */ a2(Button, { label: t(paused ? "resume" : "pause"), icon: paused ? "play" : "pause", onClick: pause }),
        /* @__PURE__ */ a2(Button, { label: t("stop"), icon: "stop", look: "danger", onClick: stop })
      ] })
    ] });
  }
  function FollowsNote() {
    return /* @__PURE__ */ a2("div", { class: "spread", children: [
      /* @__PURE__ */ a2("span", { class: "meta", children: t("follows_note") }),
      /* @__PURE__ */ a2(Button, { label: t("new_task"), icon: "plus", look: "quiet", onClick: () => showRun(null) })
    ] });
  }

  // src/panel/index.tsx
  var views2 = {
    task: TaskView,
    history: HistoryView,
    routines: RoutinesView,
    standing: StandingView,
    sites: SitesView,
    settings: SettingsView
  };
  function Panel() {
    const board = useBoard("panel");
    const readiness = useReadiness(board);
    const waiting = board.view !== "task" && board.runs.some(({ status }) => status === "waiting");
    const View2 = views2[board.view];
    const remote = readiness.value?.remote;
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("header", { children: [
        /* @__PURE__ */ a2("nav", { class: "tabs", children: Object.keys(views2).map((view) => /* @__PURE__ */ a2("button", { type: "button", "aria-current": view === board.view && "page", onClick: () => go({ view }), children: [
          t(`view_${view}`),
          view === "task" && waiting && /* @__PURE__ */ a2("span", { class: "dot", role: "img", "aria-label": t("status_waiting") })
        ] }, view)) }),
        remote && /* @__PURE__ */ a2("p", { class: "remote", children: [
          /* @__PURE__ */ a2(Icon, { name: "globe" }),
          t("remote", remote)
        ] }),
        board.view !== "routines" && /* @__PURE__ */ a2(RecordingRow, { board, onClick: () => go({ view: "routines" }) })
      ] }),
      /* @__PURE__ */ a2(View2, { board, readiness })
    ] });
  }
  mount(/* @__PURE__ */ a2(Panel, {}));
})();
