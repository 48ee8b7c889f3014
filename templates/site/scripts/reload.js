// Only the preview adds this to a page. It reloads the page when the site has been built again.
{
  const version = document.currentScript.dataset.version;
  const check = async () => {
    const now = document.hidden ? version : await fetch("/_preview/version").then((r) => r.text(), () => version);
    if (now === version) setTimeout(check, 400);
    else location.reload();
  };
  check();
}
