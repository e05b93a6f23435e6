@echo off
rem ci\windows.cmd [test or program]: builds ltbuild with Visual Studio and vcpkg. Then it checks this
rem machine, or runs the unit tests, or does no more.
setlocal
cd /d "%~dp0.."

set "VSWHERE=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
set "STUDIO="
for /f "usebackq delims=" %%i in (`call "%%VSWHERE%%" -latest -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath`) do set "STUDIO=%%i"
if not defined STUDIO (
  echo Install Visual Studio 2022 or later with the workload "Desktop development with C++". 1>&2
  exit /b 1
)
call "%STUDIO%\VC\Auxiliary\Build\vcvarsall.bat" x64 || exit /b 1

rem vcpkg.json pins the libraries to a commit of vcpkg, which reads their versions from its history.
rem So the checkout cannot be a shallow one, such as an earlier ltbuild made.
set "VCPKG_ROOT=%CD%\build-vcpkg"
if not exist "%VCPKG_ROOT%" git clone https://github.com/microsoft/vcpkg.git "%VCPKG_ROOT%" || exit /b 1
if exist "%VCPKG_ROOT%\.git\shallow" git -C "%VCPKG_ROOT%" pull --unshallow || exit /b 1

cmake --preset windows || exit /b 1
cmake --build --preset windows || exit /b 1
if "%~1"=="program" exit /b 0
if "%~1"=="test" (ctest --preset windows) else (build\ltbuild doctor windows-cpu-v2.6.0)
exit /b %errorlevel%
