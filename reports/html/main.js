// Which part of the page follows which part of the view.

showHeading();
showCautions();
showWaste();
follow(['mode'], () => {
  byId('modes').replaceChildren(...modeCards('page', (mode) => mode.typical));
  showTypicalChange();
  showFirstStep();
  showWorstFiles();
  showWorstFolders();
  showAdvice();
  showSpread();
  showCycles();
});
follow(['mode', 'folder'], showCrumbs);
follow(['mode', 'folder'], showFolderMap);
follow(['mode', 'folder', 'folderSort'], showSubfolders);
follow(['mode', 'folder', 'search', 'sort'], showFiles);
follow(['mode', 'file'], showDetail);
follow(['mode', 'file', 'filter'], showAffected);
bindSearch('search', 'search');
bindSearch('filter', 'filter');
bindDetail();

// These are not links, since the address holds the view.
for (const section of ['advice', 'folders', 'files', 'cycles'])
  byId('sections').append(button(section, () => byId(section).scrollIntoView(), capitalized(section)));

addEventListener('popstate', showView);
addEventListener('resize', showFolderMap);
showView();
