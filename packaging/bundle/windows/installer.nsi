; An installer for one user, which needs no administrator. build_bundle.py defines the names in capitals.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
!include MUI2.nsh

!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\coema-desktop"

Name "${TITLE}"
OutFile "${OUTPUT}"
; The library is in another folder, which neither the installer nor the uninstaller touches.
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${TITLE}.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LIBRARY_STAYS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

LangString LIBRARY_STAYS ${LANG_ENGLISH} "${TITLE} will be removed. Your library and its backups stay on this computer."
LangString LIBRARY_STAYS ${LANG_ITALIAN} "${TITLE} verrà rimosso. La tua libreria e le sue copie di sicurezza restano su questo computer."
LangString STILL_OPEN ${LANG_ENGLISH} "Close ${TITLE}, then try again."
LangString STILL_OPEN ${LANG_ITALIAN} "Chiudi ${TITLE}, poi riprova."

; Only our own files, by name, so that whatever else was put in the folder survives.
!macro REMOVE_PROGRAM
  again:
  ClearErrors
  Delete "$INSTDIR\${TITLE}.exe"
  Delete "$INSTDIR\coema.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY again
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\${LICENCES}"
!macroend

Section
  !insertmacro REMOVE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${TITLE}.exe"
  WriteRegStr HKCU "${REGISTRY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY}" DisplayIcon "$INSTDIR\${TITLE}.exe"
  WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro REMOVE_PROGRAM
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
