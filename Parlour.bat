@echo off
rem Double-click to start Parlour on Windows. See docs/windows.md, or docs/windows.ko.md in Korean.
setlocal
title Parlour
cd /d "%~dp0"
set "BIN=.venv\Scripts"

if exist ".venv\installed" goto serve
py -3 -c "import sys; sys.exit(sys.version_info < (3, 11))"
if errorlevel 1 goto no_python
echo Installing Parlour. This needs the internet, once.
py -3 -m venv .venv
if errorlevel 1 goto failed
"%BIN%\python" -m pip install --quiet --disable-pip-version-check --require-hashes -r requirements\installer.txt
if errorlevel 1 goto failed
"%BIN%\uv" pip install --python .venv --compile-bytecode --require-hashes -r requirements\run.txt
if errorlevel 1 goto failed
rem Not --editable: Python before 3.12.4 cannot start if its .pth file names a Korean folder.
"%BIN%\uv" pip install --python .venv --no-deps --build-constraints requirements\build.txt .
if errorlevel 1 goto failed
echo.> ".venv\installed"

:serve
"%BIN%\python" -m parlour serve --open %*
if errorlevel 1 goto failed
exit /b 0

:no_python
echo Parlour needs Python 3.11 or later. Install it from python.org, then open this file again.

:failed
pause
exit /b 1
