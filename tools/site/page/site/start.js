// Starts the page, or says why it cannot. The build puts this into index.html. Any browser must be able to read it.

(function () {
  function show(id) {
    document.getElementById(id).hidden = false;
  }
  var isRecent = window.WebAssembly && window.Worker && window.DecompressionStream && Array.prototype.toSpliced;
  if (!isRecent || !CSS.supports("selector(:has(a))")) return show("too-old");
  var script = document.createElement("script");
  script.type = "module";
  script.src = document.currentScript.getAttribute("data-main");
  script.onerror = function () {
    show("not-loaded");
  };
  document.head.appendChild(script);
})();
