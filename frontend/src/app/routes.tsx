import { lazy, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useUser } from '../lib/session';
import { HomePage } from '../pages/home-page';
import { LandingPage } from '../pages/landing-page';
import { NotFoundPage } from '../pages/not-found-page';
import { RequireStaff, RequireUser } from './guards';

// The two first pages come with the app, which saves a round trip. Every other page is lazy.
const AccountDeletedPage = lazy(async () => ({
  default: (await import('../pages/account-deleted-page')).AccountDeletedPage,
}));
const AccountPage = lazy(async () => ({
  default: (await import('../pages/account-page')).AccountPage,
}));
const AddLocationPage = lazy(async () => ({
  default: (await import('../pages/add-location-page')).AddLocationPage,
}));
const AdminPage = lazy(async () => ({ default: (await import('../pages/admin-page')).AdminPage }));
const ChatPage = lazy(async () => ({ default: (await import('../pages/chat-page')).ChatPage }));
const CommunityPage = lazy(async () => ({
  default: (await import('../pages/community-page')).CommunityPage,
}));
const ConfirmEmailPage = lazy(async () => ({
  default: (await import('../pages/confirm-email-page')).ConfirmEmailPage,
}));
const DipsPage = lazy(async () => ({ default: (await import('../pages/dips-page')).DipsPage }));
const DonatePage = lazy(async () => ({
  default: (await import('../pages/donate-page')).DonatePage,
}));
const FavoritesPage = lazy(async () => ({
  default: (await import('../pages/favorites-page')).FavoritesPage,
}));
const ForgotPasswordPage = lazy(async () => ({
  default: (await import('../pages/forgot-password-page')).ForgotPasswordPage,
}));
const ImportPage = lazy(async () => ({
  default: (await import('../pages/import-page')).ImportPage,
}));
const LoginPage = lazy(async () => ({ default: (await import('../pages/login-page')).LoginPage }));
const MapPage = lazy(async () => ({ default: (await import('../pages/map-page')).MapPage }));
const PlungesPage = lazy(async () => ({
  default: (await import('../pages/plunges-page')).PlungesPage,
}));
const ProfilePage = lazy(async () => ({
  default: (await import('../pages/profile-page')).ProfilePage,
}));
const ResetPasswordPage = lazy(async () => ({
  default: (await import('../pages/reset-password-page')).ResetPasswordPage,
}));
const SafetyPage = lazy(async () => ({
  default: (await import('../pages/safety-page')).SafetyPage,
}));
const SubscribePage = lazy(async () => ({
  default: (await import('../pages/subscribe-page')).SubscribePage,
}));
const TestEmailPage = lazy(async () => ({
  default: (await import('../pages/test-email-page')).TestEmailPage,
}));
const UnsubscribePage = lazy(async () => ({
  default: (await import('../pages/unsubscribe-page')).UnsubscribePage,
}));
const UserPage = lazy(async () => ({ default: (await import('../pages/user-page')).UserPage }));

export function AppRoutes(): ReactNode {
  const user = useUser();
  return (
    <Routes>
      <Route index element={user ? <HomePage /> : <LandingPage />} />
      <Route path="login" element={<LoginPage />} />
      <Route path="forgot-password" element={<ForgotPasswordPage />} />
      <Route path="reset-password" element={<ResetPasswordPage />} />
      <Route path="confirm-email" element={<ConfirmEmailPage />} />
      <Route path="safety" element={<SafetyPage />} />
      <Route path="unsubscribe" element={<UnsubscribePage />} />
      <Route path="account-deleted" element={<AccountDeletedPage />} />
      <Route path="donate" element={<DonatePage />} />
      <Route path="map" element={<MapPage />} />
      <Route element={<RequireUser />}>
        <Route path="add-location" element={<AddLocationPage />} />
        <Route path="chat" element={<ChatPage />} />
        <Route path="community" element={<CommunityPage />} />
        <Route path="users/:username" element={<UserPage />} />
        <Route path="dips" element={<DipsPage />} />
        <Route path="favorites" element={<FavoritesPage />} />
        <Route path="import/:id?" element={<ImportPage />} />
        <Route path="plunges" element={<PlungesPage />} />
        <Route path="subscribe" element={<SubscribePage />} />
        <Route path="profile" element={<ProfilePage />} />
        <Route path="test-email" element={<TestEmailPage />} />
        <Route path="account" element={<AccountPage />} />
        <Route element={<RequireStaff />}>
          <Route path="admin" element={<AdminPage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
