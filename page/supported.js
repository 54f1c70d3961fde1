// Tells a browser that is too old for the page so. This is a classic script in ES5, which any browser can run.

(function () {
  var features = ["(container-type: inline-size)", "(height: 1dvh)"].join(" and ");
  if (window.HTMLDialogElement && window.CSS && CSS.supports(features)) return;
  var message = document.getElementById("unsupported");
  if (message) message.removeAttribute("hidden");
})();
