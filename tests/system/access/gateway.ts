import { anyone } from './roles';

export const gatewayRoutes = {
  'GET /api/config': [{ statuses: anyone() }],
  'GET /api/health': [{ statuses: anyone() }],
  'GET /api/openapi.json': [{ statuses: anyone() }],
  'GET /api/docs': [{ statuses: anyone() }],
  'GET /api/login': [{ statuses: anyone(302) }],
};
